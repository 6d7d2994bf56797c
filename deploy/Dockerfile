# Not built in CI. From the project's folder: docker build -f deploy/Dockerfile -t okey101 .
FROM python:3.13-slim

COPY pyproject.toml README.md LICENSE /source/
COPY src /source/src
RUN pip install --no-cache-dir "/source[postgres]" \
    && useradd --system okey101 \
    && install -d -o okey101 /data

USER okey101
ENV OKEY101_HOST=0.0.0.0 OKEY101_NO_BROWSER=1 OKEY101_DATABASE=/data/okey101.db NUMBA_CACHE_DIR=/data/compiled
VOLUME /data
EXPOSE 8101
CMD ["okey101", "serve"]
