FROM python:3.13-slim-trixie AS build
RUN python -m venv /opt/sobremesa
COPY . /source
RUN /opt/sobremesa/bin/pip install --no-cache-dir '/source[s3]'

FROM python:3.13-slim-trixie
# Redis is for `serve`, which runs the whole service in this one container.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends redis-server \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --create-home sobremesa \
    && install --directory --owner sobremesa --mode 700 /data /archive
COPY --from=build /opt/sobremesa /opt/sobremesa
ENV PATH=/opt/sobremesa/bin:$PATH SOBREMESA_HOST=0.0.0.0 SOBREMESA_DATA_DIR=/data
USER sobremesa
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["sobremesa"]
CMD ["serve"]
