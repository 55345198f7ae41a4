package dev.arbitro.game.poker.money;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.PlayerText;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Applies a reply such as {@code Carla +15} to the line of a ruling. */
public final class Corrections {
    /** A longer line is not shown, because it would push the ruling off a phone's screen. */
    private static final int MAX_SHOWN_LENGTH = 200;

    private Corrections() {}

    /** Ends the reply in its line, which a correction needs. */
    public static Reply withLine(Reply.Builder reply, String line) {
        return (line.length() <= MAX_SHOWN_LENGTH && PlayerText.isSafe(line) ? reply.commandLine(line) : reply).build();
    }

    /**
     * The text with a player's amounts replaced, or with a new player added. None for a remark, which lacks an amount.
     *
     * @param dropped other words of the text that the correction replaces
     */
    public static List<String> apply(
            Input input, List<Clause> old, Input correction, List<Clause> changed, List<Word> dropped) {
        if (changed.stream()
                        .anyMatch(clause ->
                                clause.who().isEmpty() || clause.figures().isEmpty())
                || (changed.isEmpty() && dropped.isEmpty())) {
            return List.of();
        }
        List<String> names = changed.stream().map(Corrections::namesOf).toList();
        Stream<Word> replaced =
                old.stream().filter(clause -> names.contains(namesOf(clause))).map(Clause::word);
        String kept = input.without(Stream.concat(replaced, dropped.stream()).toList());
        return List.of(
                (kept + ", " + correction.text()).replaceAll("( ?[,;])+ ", ", ").replaceAll("^, ", ""));
    }

    private static String namesOf(Clause clause) {
        return clause.shortNames().stream().map(name -> name.word().lower()).collect(Collectors.joining(" "));
    }
}
