# UNTRIED: this file has never been built, for want of a Docker engine. The tests do cover its
# two steps, packing and installing the tarball.
#
#   docker build -f docs/deploy/Dockerfile -t riverboat .

FROM node:22.19.0-bookworm-slim AS pack
WORKDIR /source
COPY . .
RUN npm ci --engine-strict --ignore-scripts && npm pack --pack-destination /tmp

# Debian and not Alpine: the lock on the embedded database has no build for musl.
FROM node:22.19.0-bookworm-slim
WORKDIR /app
COPY --from=pack /tmp/riverboat-*.tgz /tmp/
RUN npm install --engine-strict /tmp/riverboat-*.tgz && npm cache clean --force \
  && install -d -o node -g node /data
ENV PATH=/app/node_modules/.bin:$PATH MODE=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD ["node", "-e", \
  "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["riverboat"]
CMD ["serve"]
