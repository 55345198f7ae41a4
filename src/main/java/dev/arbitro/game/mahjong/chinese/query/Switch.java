package dev.arbitro.game.mahjong.chinese.query;

import dev.arbitro.core.Setting;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Vocabulary;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.rules.hk.HkRules;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A point on which tables differ. A line or a chat's setting gives it one of its choices. */
@SuppressWarnings("ImmutableEnumChecker") // The list cannot be changed.
public enum Switch implements Meaning {
    READING(Family.MCR, "green-book", List.of("green-book", "chinese")),
    MIN(Family.HK, "3", numbers(0)),
    LIMIT(Family.HK, "10", numbers(1)),
    SPICY(Family.HK, "half", List.of("half", "full")),
    PAY(Family.HK, "discarder", List.of("discarder", "shared")),
    SEVEN_PAIRS(Family.HK, "off", List.of("off", "on"));

    private static final Bundle WORDS = Bundle.of(Switch.class, "messages");

    /** A word for a choice, which follows its switch's word. */
    public record Choice(String id) implements Meaning {}

    /** A phrase that names a switch and its choice at once, such as "full spicy". */
    public record Chosen(Switch point, String id) implements Meaning {}

    /** The words are read only when a line needs them. */
    private static final class Words {
        static final Vocabulary VOCABULARY = Vocabulary.load(Switch.class, Switch::meaningOf);
    }

    private final Family family;
    private final String usual;
    private final List<String> choices;

    Switch(Family family, String usual, List<String> choices) {
        this.family = family;
        this.usual = usual;
        this.choices = choices;
    }

    public static List<Switch> of(Family family) {
        return Stream.of(values()).filter(point -> point.family == family).toList();
    }

    public static Vocabulary vocabulary() {
        return Words.VOCABULARY;
    }

    /** What stands before the colon in a line. In {@code /settings}, {@code rules} is riichi's. */
    public String word() {
        return this == READING ? "rules" : Ids.of(this);
    }

    public String usual() {
        return usual;
    }

    public List<String> choices() {
        return choices;
    }

    public boolean takesNumber() {
        return this == MIN || this == LIMIT;
    }

    public Setting<String> setting() {
        List<String> listed = switch (this) {
            case MIN -> List.of("0", "1", "3", "5");
            case LIMIT -> List.of("8", "10", "13");
            default -> choices;
        };
        // The standings have a minimum too.
        String key = this == MIN ? "hk-min" : Ids.of(this);
        return new Setting<>(key, WORDS, listed, usual, this::choiceCalled, Function.identity());
    }

    private Optional<String> choiceCalled(String word) {
        return choices.contains(word)
                ? Optional.of(word)
                : vocabulary().meaningsOf(word).stream()
                        .flatMap(meaning -> meaning instanceof Choice choice ? Stream.of(choice.id()) : Stream.empty())
                        .filter(choices::contains)
                        .findFirst();
    }

    private static List<String> numbers(int from) {
        return IntStream.rangeClosed(from, HkRules.MAX_LIMIT)
                .mapToObj(Integer::toString)
                .toList();
    }

    private static Meaning meaningOf(String name) {
        String[] parts = name.split(":", -1);
        if (parts[0].equals("choice")) {
            return new Choice(parts[1]);
        }
        Switch point = Ids.find(Switch.class, parts[0]).orElseThrow();
        return parts.length == 1 ? point : new Chosen(point, parts[1]);
    }
}
