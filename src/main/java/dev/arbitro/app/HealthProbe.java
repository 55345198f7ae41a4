package dev.arbitro.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.platform.terminal.Stdio;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;

/** {@code arbitro health}: asks a running {@code serve} on this machine, for an image that has no HTTP client. */
final class HealthProbe {

    private static final int TIMEOUT_MILLIS = 4000;

    private HealthProbe() {}

    static ExitStatus run(Config config, Stdio stdio) throws IOException {
        InetSocketAddress port = config.http()
                .orElseThrow(() -> new UsageException(
                        "health needs " + ConfigKey.HTTP_PORT.inEnvironment() + ", as serve has it"));
        InetAddress host = port.getAddress().isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : port.getAddress();
        try {
            URL url = new URI("http", null, host.getHostAddress(), port.getPort(), HttpEndpoints.HEALTH, null, null)
                    .toURL();
            HttpURLConnection connection = (HttpURLConnection) url.openConnection(Proxy.NO_PROXY);
            connection.setConnectTimeout(TIMEOUT_MILLIS);
            connection.setReadTimeout(TIMEOUT_MILLIS);
            boolean healthy = connection.getResponseCode() == HttpURLConnection.HTTP_OK;
            try (InputStream body = healthy ? connection.getInputStream() : connection.getErrorStream()) {
                stdio.print(body == null ? "" : new String(body.readAllBytes(), UTF_8));
            }
            return healthy ? ExitStatus.OK : ExitStatus.REFUSED;
        } catch (IOException | URISyntaxException e) {
            stdio.err().println("arbitro: nothing answers on port " + port.getPort() + ": " + e.getMessage());
            return ExitStatus.REFUSED;
        }
    }
}
