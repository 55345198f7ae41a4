package dev.arbitro.core;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.arbitro.core.text.Language;
import java.io.ByteArrayOutputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Writes outcomes as JSON, one object a line. */
public final class Json implements Flushable {

    private static final JsonFactory FACTORY = new JsonFactoryBuilder()
            .rootValueSeparator((String) null)
            .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            .build();

    private final OutputStream stream;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private JsonGenerator out;

    public Json(OutputStream stream) throws IOException {
        this.stream = stream;
        this.out = FACTORY.createGenerator(line);
    }

    /** Writes a whole line or, should a bug interrupt it, a whole error in its place. */
    public void writeLine(Outcome outcome, Language language) throws IOException {
        try {
            compose(outcome, language);
        } catch (RuntimeException bug) {
            out = FACTORY.createGenerator(line);
            compose(Referee.failure(bug), language);
        }
        line.writeTo(stream);
    }

    private void compose(Outcome outcome, Language language) throws IOException {
        line.reset();
        out.writeStartObject();
        out.writeBooleanField("ok", outcome instanceof Ruling);
        if (outcome instanceof Ruling ruling) {
            ruling.writeFields(this);
        } else {
            Refusal refusal = outcome instanceof Question question ? question.unanswered() : (Refusal) outcome;
            field("error", refusal.code().id())
                    .field("message", refusal.message().plain(language));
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

    public Json field(String name, double value) {
        return write(() -> out.writeNumberField(name, value));
    }

    public Json field(String name, List<String> values) {
        return write(() -> {
            out.writeArrayFieldStart(name);
            for (String value : values) {
                out.writeString(value);
            }
            out.writeEndArray();
        });
    }

    /** A nested object, whose fields {@code fields} writes. */
    public Json object(String name, Runnable fields) {
        return write(() -> {
            out.writeObjectFieldStart(name);
            fields.run();
            out.writeEndObject();
        });
    }

    @Override
    public void flush() throws IOException {
        stream.flush();
    }

    private Json write(Step step) {
        try {
            step.run();
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private interface Step {
        void run() throws IOException;
    }
}
