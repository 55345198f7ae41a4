package dev.arbitro.core.tournament;

import static dev.arbitro.core.tournament.format.TournamentWords.WORDS;

import dev.arbitro.core.Effect;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.log.Line;
import dev.arbitro.core.scorekeeping.GameRuling;
import dev.arbitro.core.scorekeeping.LinkedGames;
import dev.arbitro.core.text.Text;
import dev.arbitro.core.tournament.format.CommonVerb;
import dev.arbitro.core.tournament.format.Format;
import dev.arbitro.core.tournament.format.Tournament;
import dev.arbitro.core.tournament.format.Verb;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;

/** What a change to a tournament means beyond its own log: who may make it, and what becomes of its games. */
record Consequences(TournamentKind kind, Optional<Tournament> before, Tournament after) {

    static Ruling added(TournamentKind kind, Ruling ruling) {
        if (!(ruling instanceof GameRuling<?> changed
                && changed.game() instanceof Tournament after
                && changed.effect().orElse(null) instanceof Effect.Append own)) {
            return ruling;
        }
        Consequences change = new Consequences(
                kind, own.after() == 0 ? Optional.empty() : Optional.of(after.asOf(own.after())), after);
        List<Effect.Append> all = new ArrayList<>(List.of(own));
        change.closePrevious().ifPresent(all::add);
        all.addAll(change.toGames(after.format()));
        return changed.storing(new Effect.AppendAll(own.revision(), all))
                .restrictedBy(changed.adminsOnly().or(change::restriction));
    }

    /** An undo or a mend needs the same right as the entries that it changes. */
    private Optional<Text> restriction() {
        return before.filter(old ->
                        !old.opener().equals(kind.request().requireCaller().user())
                                && !organised(old).equals(organised(after)))
                .map(unused -> WORDS.say("rights.organiser"));
    }

    private List<String> organised(Tournament tournament) {
        return tournament.standing().stream()
                .map(Line::text)
                .filter(entry -> isOrganised(tournament.orderOf(entry).verb()))
                .toList();
    }

    private boolean isOrganised(Verb verb) {
        return verb.access() == Verb.Access.ORGANISES
                || (verb == CommonVerb.ADD && after.contest().isUnderWay());
    }

    /** One that ended with an entry of another game is still stored as open. */
    private Optional<Effect.Append> closePrevious() {
        return Tournament.latestIn(kind.request().requireCaller().log())
                .filter(previous -> after.isOpen() && previous.isOpen() && previous.number() != after.number())
                .map(previous ->
                        kind.games().add(kind, kind.read(previous.number(), previous.entries()), CommonVerb.END.id()));
    }

    private <G extends KeptGame<G>> List<Effect.Append> toGames(Format<G> format) {
        Set<Integer> numbers = new TreeSet<>(after.contest().games().keySet());
        before.ifPresent(old -> numbers.addAll(old.contest().games().keySet()));
        return numbers.stream()
                .flatMap(number -> toGame(format, number).stream())
                .toList();
    }

    /** A tournament that is cut short keeps only the games that were finished. */
    private <G extends KeptGame<G>> Optional<Effect.Append> toGame(Format<G> format, int number) {
        LinkedGames games = kind.games();
        Supplier<List<String>> opening = after.contest().games().get(number);
        G game = games.stored(format.games(), number).orElse(null);
        if (game == null) {
            return Optional.ofNullable(opening)
                    .filter(unused -> number >= games.nextNumber())
                    .map(entries -> games.open(format.games(), number, entries.get()));
        }
        if (opening == null) {
            format.requireUnplayed(game);
            return games.putAside(format.games(), game);
        }
        if (before.filter(old -> !old.day().equals(after.day())).isPresent()) {
            return games.moveTo(after.day(), format.games(), game);
        }
        if (after.isCutShort()) {
            return game.isOpen() ? games.putAside(format.games(), game) : Optional.empty();
        }
        return games.bringBack(format.games(), game);
    }
}
