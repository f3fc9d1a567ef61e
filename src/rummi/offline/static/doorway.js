// Part of the site's index.html and 404.html: leads on to that page in the reader's language.
// A classic script in older syntax, so that an old browser gets as far as being told that it is.
{
  const links = Array.from(document.querySelectorAll("a"));

  const storedLanguage = () => {
    try {
      const key = `rummi:${new URL(".", location.href).pathname}:language`;
      return JSON.parse(String(localStorage.getItem(key)));
    } catch (_) {
      return null;
    }
  };

  const wanted = [storedLanguage()].concat(navigator.languages.map((tag) => tag.split("-")[0]));
  const spoken = wanted.map((language) => links.find((link) => link.lang === language));
  const target = String((spoken.find(Boolean) || links[0]).getAttribute("href"));

  /** 404.html is shown at any depth, so it climbs to the site's root. @param {URL} folder */
  const climb = async (folder) => {
    const page = new URL(target, folder);
    const found = await fetch(page, { method: "HEAD" }).then(
      ({ ok }) => ok,
      () => false,
    );
    if (found) location.replace(page);
    else if (folder.pathname !== "/") climb(new URL("..", folder));
  };

  if (target.endsWith("/")) location.replace(target);
  else climb(new URL(".", location.href));
}
