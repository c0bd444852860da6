# An example. From the project's folder:
#   docker build -f deploy/Dockerfile -t labirint .
#   docker run -p 8000:8000 -v labirint:/data -e LABIRINT_PUBLIC_URL=http://192.168.1.20:8000 labirint
# Put there the address at which players reach the container's host. Invitations carry it.
FROM python:3.13-slim
COPY pyproject.toml README.md LICENSE /project/
COPY src /project/src
RUN pip install --no-cache-dir "/project[postgres,telegram]" \
    && useradd --system labirint \
    && install -d -o labirint /data
USER labirint
ENV LABIRINT_DB=/data/labirint.db
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["labirint"]
CMD ["serve", "--host", "0.0.0.0"]
