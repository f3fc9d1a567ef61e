from tests.browser.conftest import browser, new_page, page, phone, seeded_site  # noqa: F401
from tests.site.fixtures import site, site_folder  # noqa: F401
