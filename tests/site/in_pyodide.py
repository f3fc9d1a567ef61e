"""Runs Python of our choosing in the built site's own engine, in a worker."""

import json

_WORKER = """
onmessage = async ({ data: [bootUrl, source] }) => {
  try {
    const pyodide = await (await import(bootUrl)).boot(true);
    postMessage({ answer: pyodide.runPython(source) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
"""
_RUN = """
(job) => new Promise((resolve, reject) => {
  const worker = new Worker("runner.js", { type: "module" });
  worker.onmessage = ({ data }) => (data.error ? reject(data.error) : resolve(data.answer));
  worker.postMessage(job);
})
"""


def run_in_pyodide(page, url, folder, source, expression):
    """The value of `expression`, which must suit JSON, after `source` has run.

    `url` is where the built `folder` is served.
    """
    (boot,) = folder.glob("*/static/offline/boot.js")
    page.route(f"{url}runner.html", lambda route: route.fulfill(content_type="text/html"))
    script = {"content_type": "text/javascript", "body": _WORKER}
    page.route(f"{url}runner.js", lambda route: route.fulfill(**script))
    page.goto(f"{url}runner.html")
    program = f"{source}\nimport json\njson.dumps({expression})"
    return json.loads(page.evaluate(_RUN, [url + boot.relative_to(folder).as_posix(), program]))
