"""Linking a person's devices. Codes come in bodies and fragments, since addresses reach logs."""

import segno
from fastapi import APIRouter

from rummi.server.http.dependencies import BaseUrl, Browsers, Limited
from rummi.server.store.browsers import LINK_SECONDS
from rummi.service.wire.bodies import DeviceLabel, DeviceLink, LinkCode, LinkedDevice, LinkOffer

router = APIRouter(include_in_schema=False)


@router.get("/api/me/devices")
def linked_devices(browsers: Browsers) -> list[LinkedDevice]:
    return browsers.linked()


@router.post("/api/me/link")
def new_link(
    device: DeviceLabel, browsers: Browsers, base_url: BaseUrl, limits: Limited
) -> DeviceLink:
    limits.creation()
    code = browsers.new_code(device.label)
    link = f"{base_url}/me#link={code}"
    image = segno.make_qr(link).svg_data_uri(omitsize=True)
    return DeviceLink(code=code, link=link, image=image, seconds=LINK_SECONDS)


@router.post("/api/me/link/offer")
async def read_link(given: LinkCode, browsers: Browsers, limits: Limited) -> LinkOffer:
    """Whose code it is, to ask before using it."""
    return await limits.guess(lambda: browsers.offer(given.code))


@router.post("/api/me/devices", status_code=204)
async def link_device(given: LinkCode, browsers: Browsers, limits: Limited) -> None:
    await limits.guess(lambda: browsers.accept(given.code, given.label))


@router.delete("/api/me/devices/{handle}", status_code=204)
def revoke_device(handle: str, browsers: Browsers) -> None:
    browsers.revoke(handle)
