ARG BASE=docker.io/library/debian:bookworm-slim

FROM $BASE AS build
RUN apt-get update && apt-get install -y --no-install-recommends \
    ca-certificates gcc libc6-dev python3-dev python3-venv
COPY . /source
RUN python3 -m venv /opt/freecell \
    && /opt/freecell/bin/pip install --no-cache-dir -c /source/constraints.txt /source

FROM $BASE
# Redis is here for a container that runs alone, and Caddy for one that is given --https.
RUN apt-get update && apt-get install -y --no-install-recommends \
    ca-certificates caddy python3 redis-server \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home freecell \
    && install -d -o freecell -g freecell /data
COPY --from=build /opt/freecell /opt/freecell
ENV PATH=/opt/freecell/bin:/usr/local/bin:/usr/bin:/bin \
    FREECELL_HOST=0.0.0.0 FREECELL_PORT=8000 FREECELL_DATA_DIR=/data
USER 10001
WORKDIR /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client as h, os, sys; c = h.HTTPConnection('127.0.0.1', int(os.environ['FREECELL_PORT'])); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"]
ENTRYPOINT ["freecell"]
CMD ["serve"]
