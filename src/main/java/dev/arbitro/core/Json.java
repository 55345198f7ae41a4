package dev.arbitro.core;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.arbitro.core.text.Language;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Consumer;

/** Writes outcomes as JSON, one object a line. */
public final class Json {

    private static final JsonFactory FACTORY = new JsonFactoryBuilder()
            .rootValueSeparator((String) null)
            .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            .build();

    private final Lines lines = new Lines();
    private JsonGenerator out = generator();

    /** Adds a whole line or, should a bug interrupt it, a whole error in its place. */
    public Json add(Outcome outcome, Language language) {
        int start = lines.size();
        try {
            return write(() -> compose(outcome, language));
        } catch (RuntimeException bug) {
            lines.cutBackTo(start);
            out = generator();
            return write(() -> compose(Refusal.ofBug(bug), language));
        }
    }

    /** The lines in UTF-8. Nothing can be added after this. */
    public byte[] bytes() {
        write(out::close);
        return lines.toByteArray();
    }

    private void compose(Outcome outcome, Language language) throws IOException {
        out.writeStartObject();
        out.writeBooleanField("ok", outcome instanceof Ruling);
        if (outcome instanceof Ruling ruling) {
            ruling.writeFields(this);
        } else {
            Refusal refusal = outcome instanceof Question question ? question.unanswered() : (Refusal) outcome;
            field("error", refusal.code().id())
                    .field("message", refusal.message().plain(language));
            refusal.fields().accept(this);
            List<String> fixes = refusal.fixes().stream().map(Fix::line).toList();
            if (!fixes.isEmpty()) {
                field("fix", fixes.get(0));
            }
            if (fixes.size() > 1) {
                field("choices", fixes);
            }
        }
        out.writeEndObject();
        out.writeRaw('\n');
        out.flush();
    }

    public Json field(String name, String value) {
        return write(() -> out.writeStringField(name, value));
    }

    public Json field(String name, long value) {
        return write(() -> out.writeNumberField(name, value));
    }

    public Json field(String name, boolean value) {
        return write(() -> out.writeBooleanField(name, value));
    }

    public Json field(String name, double value) {
        return write(() -> out.writeNumberField(name, value));
    }

    public Json field(String name, BigDecimal value) {
        return write(() -> out.writeNumberField(name, value));
    }

    /** An array with an object for each item, whose fields {@code fields} writes. */
    public <T> Json objects(String name, List<T> items, Consumer<T> fields) {
        return array(
                name,
                items.stream().<Runnable>map(item -> () -> fields.accept(item)).toList());
    }

    public Json field(String name, List<String> values) {
        return array(name, values);
    }

    /** Its items are numbers, strings, or further such lists. */
    public Json array(String name, List<?> items) {
        return put(name, items);
    }

    private void writeValue(Object value) throws IOException {
        if (value instanceof List<?> items) {
            out.writeStartArray();
            for (Object item : items) {
                writeValue(item);
            }
            out.writeEndArray();
        } else if (value instanceof Runnable fields) {
            out.writeStartObject();
            fields.run();
            out.writeEndObject();
        } else {
            out.writeObject(value);
        }
    }

    /** A nested object, whose fields {@code fields} writes. */
    public Json object(String name, Runnable fields) {
        return put(name, fields);
    }

    private Json put(String name, Object value) {
        return write(() -> {
            out.writeFieldName(name);
            writeValue(value);
        });
    }

    private JsonGenerator generator() {
        try {
            return FACTORY.createGenerator(lines);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Json write(Step step) {
        try {
            step.run();
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static final class Lines extends ByteArrayOutputStream {
        void cutBackTo(int size) {
            count = size;
        }
    }

    private interface Step {
        void run() throws IOException;
    }
}
