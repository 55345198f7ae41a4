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

    /** The opening words or the name that the letters come closest to, if they are close. */
    static Optional<List<WordOfPower>> nearest(String letters) {
        String typed = Clip.to(30, withoutAccents(letters));
        return Stream.of(Shout.values())
                .flatMap(shout ->
                        IntStream.of(3, 2, 1).mapToObj(count -> shout.words().subList(0, count)))
                .min(Comparator.comparingInt(opening -> distance(typed, opening)))
                .filter(opening -> distance(typed, opening) <= (typed.length() + 1) / 4);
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

    private static int distance(String letters, List<WordOfPower> opening) {
        Shout shout = Shout.of(opening.get(0));
        Stream<String> names = opening.equals(shout.words()) ? namesOf(shout) : Stream.empty();
        return Stream.concat(Stream.of(lettersOf(spell(opening))), names)
                .mapToInt(spelling -> letters.length() > 3 && namesOf(shout).anyMatch(name -> name.contains(letters))
                        ? 0
                        : Spelling.distance(letters, spelling))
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
