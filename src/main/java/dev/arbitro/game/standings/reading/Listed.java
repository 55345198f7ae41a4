package dev.arbitro.game.standings.reading;

import dev.arbitro.core.input.Characters;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.League;
import dev.arbitro.core.log.Season;
import dev.arbitro.core.reading.scan.Lexer;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A word that no file has: a league's id, or the name that a chat gave to a season. */
sealed interface Listed extends Meaning {

    record OfLeague(League league) implements Listed {}

    record OfSeason(Season season) implements Listed {}

    static Lexer lexer(List<League> leagues, List<Season> seasons) {
        Map<String, Listed> words = new HashMap<>();
        seasons.forEach(season -> words.put(folded(season.name()), new OfSeason(season)));
        leagues.forEach(league -> words.put(league.id(), new OfLeague(league)));
        return (text, start) -> words.entrySet().stream()
                .filter(word -> isAt(word.getKey(), text, start))
                .max(Comparator.comparingInt(word -> word.getKey().length()))
                .map(word -> Term.of(text.word(start, start + word.getKey().length()), word.getValue()));
    }

    private static boolean isAt(String word, Characters text, int start) {
        int end = start + word.length();
        return end <= text.length()
                && !text.isInsideWord(end)
                && text.folded(start, end).equals(word);
    }

    private static String folded(String name) {
        return new Characters(new Input(name)).folded(0, name.length());
    }
}
