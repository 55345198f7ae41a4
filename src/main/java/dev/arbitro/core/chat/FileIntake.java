package dev.arbitro.core.chat;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Upload;
import dev.arbitro.core.store.StoreException;
import dev.arbitro.core.store.UploadStore;
import dev.arbitro.core.store.UploadStore.Kept;
import dev.arbitro.core.text.Bundle;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the file that a line is about: the one that came with it, the lines pasted under it, the one that it names, or
 * the sender's last. A new one is kept, and the line then names it, so that its buttons find it again.
 */
record FileIntake(UploadStore store, Sender sender) {
    private static final int ID_LENGTH = 10;

    /** The command with its words, and then more lines. A first line with separators in it is the header. */
    private static final Pattern PASTED = Pattern.compile("(?s)\\s*+(\\S++(?:[^\\n,;\\t]*+(?=\\n))?+)\\s(.*)");

    record Taken(String line, Optional<Upload> file) {}

    Taken take(String line) {
        try {
            Optional<Upload> sent = sender.envelope().file();
            if (sent.isPresent()) {
                return keep(line, sent.get());
            }
            Matcher pasted = PASTED.matcher(line);
            return pasted.matches() && pasted.group(2).strip().contains("\n")
                    ? keep(pasted.group(1), Upload.of(pasted.group(2).getBytes(UTF_8)))
                    : recall(line);
        } catch (StoreException logged) {
            throw Refusal.of(CommonError.UNAVAILABLE, 0, Bundle.CORE.say("log.unread"))
                    .toException();
        }
    }

    private Taken keep(String line, Upload sent) {
        byte[] content = sent.read();
        String id = UUID.nameUUIDFromBytes(content).toString().replace("-", "").substring(0, ID_LENGTH);
        Kept file = new Kept(id, content);
        store.save(sender.place(), sender.user(), file);
        return naming(line, file);
    }

    private Taken recall(String line) {
        Matcher reference = Upload.REFERENCE.matcher(line);
        if (reference.find()) {
            return naming(
                    line,
                    store.find(sender.place(), reference.group(1))
                            .orElseThrow(() -> Refusal.of(CommonError.UNAVAILABLE, 0, Upload.WORDS.say("gone"))
                                    .toException()));
        }
        Optional<Kept> last =
                line.strip().contains(" ") ? store.latest(sender.place(), sender.user()) : Optional.empty();
        return last.map(file -> naming(line, file)).orElseGet(() -> new Taken(line, Optional.empty()));
    }

    private static Taken naming(String line, Kept file) {
        return new Taken(
                Upload.REFERENCE.matcher(line).replaceAll("").strip() + " file:" + file.id(),
                Optional.of(Upload.of(file.content())));
    }
}
