package dev.arbitro.game.shout;

import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Clip;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.shout.rules.Shout;
import dev.arbitro.game.shout.rules.WordOfPower;
import java.text.Normalizer;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The names of the shouts, and the spelling and meaning of their words. */
final class Lexicon {

    private static final Bundle ENTRIES = Bundle.of(Lexicon.class, "lexicon");

    private Lexicon() {}

    static Text name(Shout shout) {
        return ENTRIES.say(Ids.of(shout));
    }

    static Text meaning(WordOfPower word) {
        return ENTRIES.say(word.spelling());
    }

    static String spell(List<WordOfPower> words) {
        return words.stream().map(WordOfPower::spelling).collect(Collectors.joining(" "));
    }

    /** The shout with this name in any language. */
    static Optional<Shout> named(String letters) {
        String bare = withoutAccents(letters);
        return Stream.of(Shout.values())
                .filter(shout -> namesOf(shout).anyMatch(bare::equals))
                .findAny();
    }

    /** The shout whose opening words or name the letters come closest to. */
    static Shout nearest(String letters) {
        String start = Clip.to(30, withoutAccents(letters));
        return Collections.min(List.of(Shout.values()), Comparator.comparingInt(shout -> distance(start, shout)));
    }

    /** Letters and digits in lower case: spaces and punctuation say nothing in a shout. */
    static String lettersOf(String text) {
        StringBuilder letters = new StringBuilder();
        text.codePoints()
                .filter(Character::isLetterOrDigit)
                .map(Character::toLowerCase)
                .forEach(letters::appendCodePoint);
        return letters.toString();
    }

    private static int distance(String letters, Shout shout) {
        if (letters.length() > 3 && namesOf(shout).anyMatch(name -> name.contains(letters))) {
            return 0;
        }
        Stream<String> openings = IntStream.rangeClosed(1, 3)
                .mapToObj(count -> lettersOf(spell(shout.words().subList(0, count))));
        return Stream.concat(openings, namesOf(shout))
                .mapToInt(spelling -> Spelling.distance(letters, spelling))
                .min()
                .orElseThrow();
    }

    private static Stream<String> namesOf(Shout shout) {
        return Stream.of(Language.values())
                .map(language -> withoutAccents(name(shout).plain(language)));
    }

    private static String withoutAccents(String text) {
        return lettersOf(Normalizer.normalize(text, Normalizer.Form.NFD));
    }
}
