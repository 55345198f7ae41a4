FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /build
COPY .mvn .mvn
COPY pom.xml .
COPY config/logback.xml config/
COPY src/main src/main
RUN mvn --batch-mode --quiet -Dquick -Dmaven.test.skip package

FROM eclipse-temurin:17-jre
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin arbitro \
    && install --directory --mode 700 --owner arbitro /data
WORKDIR /app
COPY config/serve.options .
COPY --from=build /build/target/arbitro.jar .
USER 10001
# Two arenas keep the memory that glibc holds for threads from growing with the host's cores.
ENV ARBITRO_DATA_DIR=/data \
    ARBITRO_HTTP_PORT=8080 \
    MALLOC_ARENA_MAX=2
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
    CMD ["java", "-Xmx16m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-jar", "arbitro.jar", "health"]
ENTRYPOINT ["java", "@serve.options", "-jar", "arbitro.jar"]
CMD ["serve"]
