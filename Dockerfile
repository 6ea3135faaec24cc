FROM python:3.11-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends gcc libc6-dev
COPY . /source
RUN python -m venv /opt/freecell \
    && /opt/freecell/bin/pip install --no-cache-dir -c /source/constraints.txt /source

FROM python:3.11-slim
# Redis is here for a container that runs alone, without FREECELL_REDIS_URL.
RUN apt-get update && apt-get install -y --no-install-recommends redis-server \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home freecell \
    && install -d -o freecell -g freecell /data
COPY --from=build /opt/freecell /opt/freecell
ENV PATH=/opt/freecell/bin:$PATH FREECELL_HOST=0.0.0.0 FREECELL_PORT=8000 FREECELL_DATA_DIR=/data
USER 10001
WORKDIR /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client as h, os, sys; c = h.HTTPConnection('127.0.0.1', int(os.environ['FREECELL_PORT'])); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"]
ENTRYPOINT ["freecell"]
CMD ["serve"]
