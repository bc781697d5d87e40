# From the repository's root: docker build -f deploy/Dockerfile -t farshore-hub .

FROM golang:1.26 AS build
WORKDIR /source
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=unknown
RUN make build COMMANDS=./cmd/farshore-hub VERSION=$VERSION && mkdir -p /state/data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /source/bin/farshore-hub /
COPY --from=build --chown=65532:65532 /state/ /
USER 65532:65532
ENV FARSHORE_DATA=/data
VOLUME /data
EXPOSE 80 443 443/udp 8080 8080/udp
ENTRYPOINT ["/farshore-hub"]
