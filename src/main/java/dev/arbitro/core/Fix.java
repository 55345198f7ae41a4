package dev.arbitro.core;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Checksum;
import dev.arbitro.core.text.Text;
import java.util.Optional;

/**
 * The player's own line, repaired. A command only proposes it: the referee offers it once it has seen it get a ruling.
 *
 * @param line a whole command line, or without a slash a text for the same command
 * @param label present for one of several choices, which are all offered. Of fixes with no label, only the first that
 *     works is
 */
public record Fix(String line, Optional<Text> label) {
    /** The change word of a fix's button begins with this, and ends in the checksum of its line. */
    private static final String BUTTON = "try:";

    public static Fix of(String line) {
        return new Fix(line, Optional.empty());
    }

    public static Fix choice(Text label, String line) {
        return new Fix(line, Optional.of(label));
    }

    public static Fix replacing(Word word, String replacement) {
        return of(new Input(word.source()).replacing(word, replacement));
    }

    public static Fix dropping(Word word) {
        return replacing(word, " ");
    }

    /** The choice of one of two words that cannot both hold. */
    public static Fix keeping(Word kept, Word dropped) {
        return choice(kept.quoted(), dropping(dropped).line());
    }

    /**
     * The line that a fix's button stands for, found in the text of its message. A line does not fit in a button, and so
     * it needs no store and works in any later release.
     */
    public static Optional<String> lineOfButton(String change, String message) {
        if (!isButton(change)) {
            return Optional.empty();
        }
        return message.lines()
                .filter(line -> line.contains("/"))
                .map(line -> line.substring(line.indexOf('/')).replace("`", ""))
                .filter(line -> change.equals(BUTTON + Checksum.of(line)))
                .findAny();
    }

    public static boolean isButton(String change) {
        return change.startsWith(BUTTON);
    }

    public boolean isChoice() {
        return label.isPresent();
    }

    Action button() {
        return new Action(label.orElse(Bundle.CORE.say("button.fix")), BUTTON + Checksum.of(line));
    }
}
