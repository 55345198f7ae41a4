package dev.arbitro.game.standings.reading;

import static dev.arbitro.game.standings.wording.StandingsWords.WORDS;

import dev.arbitro.core.log.Period;
import dev.arbitro.core.log.Season;
import dev.arbitro.core.reading.dates.Dates;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import java.util.Optional;

/** The period that a text is about, and the season if it is one. */
public record When(Period period, Optional<Season> season) {

    static final When ALWAYS = new When(Period.ALWAYS, Optional.empty());

    public static When of(Season season) {
        return new When(season.period(), Optional.of(season));
    }

    public boolean isAlways() {
        return equals(ALWAYS);
    }

    /** As a command line has it. */
    public String spelling() {
        return season.map(named -> "season:" + named.name())
                .orElseGet(() -> isAlways()
                        ? "all"
                        : ((hasFirst() ? "since:" + period.first() : "") + (hasLast() ? " until:" + period.last() : ""))
                                .strip());
    }

    /** Empty for all time. */
    public Optional<Text> inWords() {
        String key =
                period.first().equals(period.last()) ? "day" : !hasLast() ? "since" : hasFirst() ? "both" : "until";
        Text days = WORDS.say("period." + key, Dates.inWords(period.first()), Dates.inWords(period.last()));
        return isAlways()
                ? Optional.empty()
                : Optional.of(season.map(named -> WORDS.say("period.season", PlayerText.name(named.name()), days))
                        .orElse(days));
    }

    private boolean hasFirst() {
        return !period.first().equals(Period.ALWAYS.first());
    }

    private boolean hasLast() {
        return !period.last().equals(Period.ALWAYS.last());
    }
}
