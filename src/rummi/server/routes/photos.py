"""Reading tiles from a photo, which is held in memory only, and only until it is read."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from pydantic import ValidationError

from rummi.server.http import photo_jobs
from rummi.server.http.dependencies import Work
from rummi.server.http.security import PHOTO_PATH
from rummi.service.photos import Subject
from rummi.service.wire.bodies import Refusal
from rummi.service.wire.reading import malformed, read_json

router = APIRouter(responses={"4XX": {"model": Refusal}})


@router.post(PHOTO_PATH)
async def read_photo(
    request: Request,
    work: Work,
    subject: Annotated[str, Query(max_length=4000)] = "{}",
    picture: bool = False,
) -> Any:
    """Reads the photo in the body. `subject` is JSON. With `picture`, a small JPEG comes back."""
    try:
        checked = Subject.model_validate(read_json(subject))
    except ValidationError as error:
        raise malformed(error.errors()) from None
    return await work(photo_jobs.read_photo, await request.body(), checked, picture)
