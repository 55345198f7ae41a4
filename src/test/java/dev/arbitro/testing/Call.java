package dev.arbitro.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A request that a loopback server received, with a JSON or multipart body read into one tree. */
public record Call(String route, JsonNode body, List<ByteBuffer> files, Instant at, String text) {

    private static final Pattern PART = Pattern.compile("(?s)name=\"([^\"]*)\"(; filename)?.*?\r\n\r\n(.*)\r\n");

    private Call(String route, JsonNode body, List<ByteBuffer> files, Instant at) {
        this(route, body, files, at, route + " " + body);
    }

    static Call read(HttpExchange exchange, Instant at) throws IOException {
        byte[] bytes = exchange.getRequestBody().readAllBytes();
        String route =
                exchange.getRequestMethod() + " " + exchange.getRequestURI().getPath();
        String type = Objects.requireNonNullElse(exchange.getRequestHeaders().getFirst("Content-Type"), "");
        if (!type.startsWith("multipart/")) {
            return new Call(route, Loopback.JSON.readTree(bytes), List.of(), at);
        }
        ObjectNode fields = Loopback.JSON.createObjectNode();
        List<ByteBuffer> files = new ArrayList<>();
        String boundary = "--" + type.substring(type.indexOf("boundary=") + 9);
        for (String text : new String(bytes, StandardCharsets.ISO_8859_1).split(Pattern.quote(boundary), -1)) {
            Matcher part = PART.matcher(text);
            if (part.find()) {
                byte[] content = part.group(3).getBytes(StandardCharsets.ISO_8859_1);
                if (part.group(2) != null) {
                    files.add(ByteBuffer.wrap(content));
                } else if (part.group(3).startsWith("{\"")) {
                    fields.set(part.group(1), Loopback.JSON.readTree(content));
                } else {
                    fields.put(part.group(1), new String(content, UTF_8));
                }
            }
        }
        return new Call(route, fields.has("payload_json") ? fields.get("payload_json") : fields, files, at);
    }

    /** Whether the route or the body has this pattern in it, in any letter case. */
    public boolean matches(String pattern) {
        return Pattern.compile(pattern, Pattern.CASE_INSENSITIVE).matcher(text).find();
    }

    public String at(String pointer) {
        return body.at(pointer).asText();
    }

    public boolean hasPicture() {
        return files.size() == 1 && files.get(0).getInt(0) == 0x89504E47;
    }
}
