"""The routes. Each reads its request, calls the service and answers; app.py lists them."""
