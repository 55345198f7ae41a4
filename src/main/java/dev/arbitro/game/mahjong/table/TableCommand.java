package dev.arbitro.game.mahjong.table;

import static dev.arbitro.game.mahjong.table.TableWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.League;
import dev.arbitro.core.reading.group.Reading;
import dev.arbitro.core.scorekeeping.GameFinder;
import dev.arbitro.core.scorekeeping.Mends;
import dev.arbitro.core.scorekeeping.Tap;
import dev.arbitro.core.scorekeeping.reading.References;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.tournament.format.Format;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.table.log.HandCounts;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.table.reading.group.Report;
import dev.arbitro.game.mahjong.table.sheet.ChineseSheet;
import dev.arbitro.game.mahjong.table.sheet.RiichiSheet;
import dev.arbitro.game.mahjong.table.tournament.MahjongFormat;
import dev.arbitro.game.mahjong.table.tournament.SeatedTables;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** {@code /table}: keeps the score of a mahjong game. Each entry is returned as an effect. */
public final class TableCommand implements Command {

    public static final Format<?> TOURNAMENTS = new MahjongFormat(TableKind.TABLES);

    private static final Set<Verb> NEED_TEXT =
            Set.of(Verb.START, Verb.RESULT, Verb.RIICHI, Verb.CHOMBO, Verb.PENALTY, Verb.ADJUST, Verb.REPLACE);

    private static final Set<Verb> ENDINGS = Set.of(Verb.END, Verb.CANCEL);
    private static final Usage USAGE = Usage.of(
                    "table",
                    "entry",
                    WORDS,
                    List.of(
                            "start Anna Bruno Carla Dario",
                            "start Anna Bruno Carla length:east",
                            "start mcr Anna Bruno Carla Dario",
                            "result Anna 42300 Bruno 31000 Carla 18000 Dario 8700"),
                    Usage.Trait.WORKS_BARE,
                    Usage.Trait.KEEPS_SCORE)
            .withSubcommands(Stream.concat(
                            Stream.of(Verb.values()).map(TableCommand::usageOf),
                            Stream.concat(Mends.usages(), Stream.of(Usage.of(Usage.SAY, "sentence", WORDS, List.of()))))
                    .toList());

    public static List<League> leaguesOf(Family family) {
        return family == Family.RIICHI
                ? Stream.of(RiichiSheet.FOUR_PLAYER_LEAGUE, RiichiSheet.THREE_PLAYER_LEAGUE)
                        .map(id -> new League(id, WORDS).counting(HandCounts::of))
                        .toList()
                : List.of(new League(
                        family.id(),
                        WORDS,
                        family == Family.MCR ? League.Unit.TABLE_POINTS : League.Unit.POINTS,
                        (amount, currency) -> ChineseSheet.result(family, amount),
                        HandCounts::of,
                        League.RemovalCheck.NONE));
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
        return new TableTurn(request).rule(input);
    }

    /** With no command, a text must be about the players of an open table, or be harmless in the game that changed last. */
    @Override
    public boolean recognizes(Input input, Request request) {
        if (request.inChat() && Mends.isMend(input)) {
            return new GameFinder<>(TableKind.TABLES, request.requireCaller()).hasLatestChange();
        }
        EntryReader reader = new EntryReader(input, request);
        if (!request.inChat() || reader.sketch(List.of()).parts().gist() instanceof Report.Verbless) {
            return false;
        }
        GameFinder<Table> games = new GameFinder<>(TableKind.TABLES, request.requireCaller());
        List<Table> open = games.open();
        Reading<Report> reading = reader.sketch(open);
        Report.Gist gist = reading.parts().gist();
        if (open.isEmpty() || ENDINGS.contains(gist.verb()) || gist.verb().beginsGame()) {
            return false;
        }
        boolean isAboutPlayer = reader.tableNamed(open).isPresent();
        if (gist instanceof Report.Remark remark) {
            return remark.subject() != Report.Subject.OTHER && games.hasLatestChange();
        }
        if (gist instanceof Report.Plain) {
            return reading.isClean() && games.hasLatestChange();
        }
        return isAboutPlayer
                || (gist instanceof Report.Draw draw && !draw.rest().isEmpty() && reading.isClean());
    }

    /** A tap says all that is needed, whatever the line under it. */
    @Override
    public Optional<String> amend(Input input, String change) {
        return Tap.read(change).map(Tap::word).or(() -> SeatedTables.lineOf(change));
    }

    /** A reply to a board is an entry in its game, if it opens with a name or a word of the table. "Fine" is only a remark. */
    @Override
    public List<String> correct(Input input, Input correction, Request request) {
        if (Mends.isMend(correction)) {
            return List.of(References.inGameOf(input, correction));
        }
        List<Table> open = request.caller()
                .map(caller -> new GameFinder<>(TableKind.TABLES, caller).open())
                .orElse(List.of());
        Reading<Report> reading = new EntryReader(correction, request).sketch(open);
        Report.Gist gist = reading.parts().gist();
        boolean isChatter = gist instanceof Report.Verbless
                || ENDINGS.contains(gist.verb())
                || (gist instanceof Report.Remark remark && remark.subject() == Report.Subject.OTHER)
                || reading.unused().stream().anyMatch(term -> term.position() == 0);
        return isChatter || !request.inChat()
                ? List.of()
                : List.of(
                        gist.verb().beginsGame()
                                ? correction.text()
                                : new TableTurn(request).ofReply(input, correction));
    }

    @Override
    public Hints hints(Input input, Request request) {
        return request.caller().map(caller -> new TableHints(request).on(input)).orElse(Hints.NONE);
    }
}
