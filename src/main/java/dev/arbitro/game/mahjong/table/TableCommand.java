package dev.arbitro.game.mahjong.table;

import static dev.arbitro.game.mahjong.table.TableWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.League;
import dev.arbitro.core.scorekeeping.EntryText;
import dev.arbitro.core.scorekeeping.GameFinder;
import dev.arbitro.core.scorekeeping.Tap;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.table.reading.EntrySentence;
import dev.arbitro.game.mahjong.table.reading.HandScorer;
import dev.arbitro.game.mahjong.table.reading.ReadingWords;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** {@code /table}: keeps the score of a riichi game. Each entry is returned as an effect. */
public final class TableCommand implements Command {
    public static final List<League> LEAGUES =
            List.of(new League(Table.FOUR_PLAYER_LEAGUE, WORDS), new League(Table.THREE_PLAYER_LEAGUE, WORDS));

    private static final Set<Verb> NEED_TEXT = Set.of(Verb.START, Verb.RESULT, Verb.RIICHI, Verb.CHOMBO, Verb.PENALTY);

    private static final Usage USAGE = Usage.of(
                    "table",
                    "entry",
                    WORDS,
                    List.of(
                            "start Anna Bruno Carla Dario",
                            "start Anna Bruno Carla length:east",
                            "result Anna 42300 Bruno 31000 Carla 18000 Dario 8700"),
                    Usage.Trait.WORKS_BARE,
                    Usage.Trait.KEEPS_SCORE)
            .withSubcommands(Stream.of(Verb.values()).map(TableCommand::usageOf).toList());

    private final HandScorer scorer;

    public TableCommand(HandScorer scorer) {
        this.scorer = scorer;
    }

    private static Usage usageOf(Verb verb) {
        Usage.Trait[] traits =
                NEED_TEXT.contains(verb) ? new Usage.Trait[0] : new Usage.Trait[] {Usage.Trait.WORKS_BARE};
        return Usage.of(Ids.of(verb), verb.isWin() ? "win" : "players", WORDS, List.of(), traits);
    }

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        TableTurn turn = new TableTurn(request, scorer);
        return turn.repeated()
                .orElseGet(
                        () -> Tap.read(input.text()).<Ruling>map(turn::tapped).orElseGet(() -> turn.typed(input)));
    }

    /** With no command, a text must name a player of an open table, or be a verb that can easily be taken back. */
    @Override
    public boolean recognizes(Input input, Request request) {
        if (!request.inChat() || !EntrySentence.mayBeEntry(input)) {
            return false;
        }
        GameFinder<Table> games = new GameFinder<>(TableKind.TABLES, request.requireCaller());
        if (ReadingWords.VERBS.isAlone(input, Set.of(Verb.UNDO, Verb.SHOW, Verb.HISTORY))) {
            return games.hasLatestChange();
        }
        List<Table> open = games.open();
        EntryText text = new EntryText(input);
        return ReadingWords.VERBS
                .takeFrom(text)
                .map(verb -> verb.endsHand()
                        && TableFinder.namedIn(text.rest(), open).isPresent())
                .orElseGet(() -> EntrySentence.verbFirst(input, open).isPresent());
    }

    /** A tap says all that is needed, whatever the line under it. */
    @Override
    public Optional<String> amend(Input input, String change) {
        return Tap.read(change).map(Tap::word);
    }

    @Override
    public List<String> correct(Input input, Input correction, Request request) {
        Input entry = request.caller()
                .filter(caller ->
                        ReadingWords.VERBS.takeFrom(new EntryText(correction)).isEmpty())
                .flatMap(caller ->
                        EntrySentence.verbFirst(correction, new GameFinder<>(TableKind.TABLES, caller).open()))
                .orElse(correction);
        return ReadingWords.VERBS.entryIn(entry, input, Set.of(Verb.END, Verb.CANCEL));
    }

    @Override
    public Hints hints(Input input, Request request) {
        return request.caller().map(caller -> new TableHints(caller).on(input)).orElse(Hints.NONE);
    }
}
