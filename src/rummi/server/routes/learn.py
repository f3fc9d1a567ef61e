"""The list of lessons, and each lesson."""

from fastapi import APIRouter, Request, Response

from rummi.coach.lessons import LESSONS
from rummi.core.rules import STANDARD
from rummi.service.wire.writing import translate
from rummi.web.i18n import translations_for
from rummi.web.templating import error_page, render

router = APIRouter(include_in_schema=False)


@router.get("/learn")
def lessons_page(request: Request) -> Response:
    return render(request, "lessons.html", lessons=LESSONS)


@router.get("/learn/{name}")
def lesson_page(request: Request, name: str) -> Response:
    names = [lesson.name for lesson in LESSONS]
    if name not in names:
        return error_page(request, 404)
    index = names.index(name)
    lesson = LESSONS[index]
    script = {
        "name": name,
        "tasks": [task.to_json() for task in lesson.tasks],
        "rules": STANDARD.to_data(),
    }
    return render(
        request,
        "lesson.html",
        lesson=lesson,
        number=index + 1,
        count=len(LESSONS),
        following=next(iter(LESSONS[index + 1 :]), None),
        script=translate(script, translations_for(request)),
    )
