"""The host inside the browser: the service on Pyodide, with IndexedDB as its store."""
