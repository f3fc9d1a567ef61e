# The full image has a C compiler, which the second stage leaves behind.
FROM python:3.11 AS build
WORKDIR /source
COPY . .
# The install goes on without the solver's kernel if that fails to compile. The import does not.
RUN python -m venv /opt/rummi \
    && /opt/rummi/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgres]" \
    && /opt/rummi/bin/python -c "import rummi.solver.kernel.compiled"

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home rummi && install -d -o rummi -g rummi -m 700 /data
COPY --from=build /opt/rummi /opt/rummi
ENV PATH=/opt/rummi/bin:$PATH \
    RUMMI_HOST=0.0.0.0 \
    RUMMI_PORT=8613 \
    RUMMI_DATABASE=/data/rummi.sqlite
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8613
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
    CMD ["python", "-c", "import os, urllib.request as r; r.urlopen(f'http://127.0.0.1:{os.environ[\"RUMMI_PORT\"]}/healthz')"]
CMD ["rummi", "serve", "--no-browser"]
