# From the repository's root: docker build -f deploy/Dockerfile -t dungeons-online .
FROM python:3.11-slim AS build
WORKDIR /source
# The libraries first, so that a change to the site does not fetch them again.
COPY requirements.txt requirements-uvicorn.txt ./
RUN python -m venv /opt/dungeons \
    && /opt/dungeons/bin/pip install --no-cache-dir -r requirements-uvicorn.txt
COPY . .
RUN /opt/dungeons/bin/pip install --no-cache-dir --no-deps . && /opt/dungeons/bin/pip check

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home --home-dir /data dungeons \
    && install -d -o dungeons -g dungeons -m 700 /data
COPY --from=build /opt/dungeons /opt/dungeons
ENV PATH=/opt/dungeons/bin:$PATH DUNGEONS_DATA_DIR=/data
USER dungeons
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=5s --timeout=4s --start-period=120s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["dungeons"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000", "--server", "uvicorn"]
