package dev.arbitro.game.mahjong.family;

import dev.arbitro.core.Setting;
import dev.arbitro.core.Settings;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Vocabulary;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** A family of mahjong rules. Its id is the name of the command that scores its hands. */
public enum Family implements Meaning {
    RIICHI,
    MCR,
    HK;

    private static final Bundle WORDS = Bundle.of(Family.class, "messages");

    /** The chat's kind of mahjong. */
    public static final Setting<Family> SETTING = Setting.of(
                    "mahjong", WORDS, Family.class, Ids.of(RIICHI), Family::called)
            .impliedBy(Family::onlyShown);

    /** The words are read only when a line needs them. */
    private static final class Words {
        static final Vocabulary VOCABULARY = Vocabulary.load(Family.class);
        static final Scanner SCANNER = new Scanner(VOCABULARY);
    }

    public static Vocabulary vocabulary() {
        return Words.VOCABULARY;
    }

    /** Without the setting, it is the only family among the games that the chat has chosen to see, or else riichi. */
    public static Family of(Settings settings) {
        return settings.find(SETTING).or(() -> onlyShown(settings)).orElse(RIICHI);
    }

    private static Optional<Family> onlyShown(Settings settings) {
        return Optional.ofNullable(settings.chosen().get("games"))
                .map(games -> Stream.of(games.split(",", -1))
                        .flatMap(id -> Ids.find(Family.class, id).stream())
                        .toList())
                .filter(shown -> shown.size() == 1)
                .map(shown -> shown.get(0));
    }

    /** The first that a text names. "Riichi" is a word of that game too, so it names it only where no other is named. */
    public static Optional<Family> namedIn(Input input) {
        return Words.SCANNER.scan(input).stream()
                .flatMap(term -> term.as(Family.class).stream())
                .min(Comparator.comparing(family -> family == RIICHI));
    }

    private static Optional<Family> called(String word) {
        return Ids.find(Family.class, word)
                .or(() -> vocabulary().meaningsOf(word).stream()
                        .map(Family.class::cast)
                        .findFirst());
    }

    public String id() {
        return Ids.of(this);
    }

    public Text title() {
        return WORDS.say("family." + id());
    }
}
