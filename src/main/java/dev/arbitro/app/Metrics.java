package dev.arbitro.app;

import dev.arbitro.core.chat.Response;
import dev.arbitro.core.text.Ids;
import dev.arbitro.platform.Bot;
import dev.arbitro.platform.ResponseMetrics;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;

/** What {@code /metrics} shows. Every label has a fixed set of values. */
final class Metrics implements ResponseMetrics {

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);

    Metrics() {
        new JvmMemoryMetrics().bindTo(registry);
        new JvmThreadMetrics().bindTo(registry);
        new UptimeMetrics().bindTo(registry);
    }

    void watch(Bot bot) {
        Gauge.builder("arbitro.platform.up", () -> bot.isUp() ? 1 : 0)
                .description("Whether a command sent now would arrive")
                .tag("platform", bot.name())
                .register(registry);
        Gauge.builder("arbitro.platform.waiting", bot::waiting)
                .description("Commands taken and not yet answered")
                .tag("platform", bot.name())
                .register(registry);
    }

    @Override
    public void responded(String platform, Response response, Duration time) {
        Timer.builder("arbitro.responses")
                .description("From joining the queue to having the response and its picture")
                .tag("platform", platform)
                .tag("command", response.command().isEmpty() ? "none" : response.command())
                .tag("outcome", Ids.of(response.kind()))
                .register(registry)
                .record(time);
    }

    String scrape() {
        return registry.scrape();
    }
}
