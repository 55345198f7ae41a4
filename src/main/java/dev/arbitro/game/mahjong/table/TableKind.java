package dev.arbitro.game.mahjong.table;

import static dev.arbitro.game.mahjong.table.TableWords.WORDS;

import dev.arbitro.core.ScoreError;
import dev.arbitro.core.log.Entries;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.log.Line;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.scorekeeping.GameFinder;
import dev.arbitro.core.scorekeeping.GameKind;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.mahjong.rules.table.Resolution;
import dev.arbitro.game.mahjong.table.board.Scoreboard;
import dev.arbitro.game.mahjong.table.log.EntryFormat;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.TableEntry;
import dev.arbitro.game.mahjong.table.log.Verb;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Mahjong games: a place may have several open, and a player sits at only one. */
final class TableKind implements GameKind<Table> {
    static final TableKind TABLES = new TableKind();

    private TableKind() {}

    @Override
    public String command() {
        return "table";
    }

    @Override
    public Bundle words() {
        return WORDS;
    }

    @Override
    public Table read(int number, Entries log) {
        return new Table(number, log);
    }

    @Override
    public Scoreboard board(Table table) {
        return new Scoreboard(this, table);
    }

    @Override
    public Function<Line, String> replayer(Table before) {
        return new TableReplay(before);
    }

    @Override
    public String cancelEntry(Table table) {
        return EntryFormat.write(TableEntry.of(Verb.CANCEL, Resolution.of(table.state())));
    }

    @Override
    public void requireRoom(Optional<Table> stored, Table after, GameFinder<Table> finder) {
        if (stored.filter(table -> table.isOpen() && table.setup().equals(after.setup()))
                .isPresent()) {
            return;
        }
        List<Table> others = finder.open().stream()
                .filter(other -> other.number() != after.number())
                .toList();
        for (Participant player : after.setup().players()) {
            for (Table other : others) {
                if (other.setup().players().stream().anyMatch(seated -> isSameOrNamesake(player, seated))) {
                    throw refusal(ScoreError.BAD_PLAYER, "game.seated", player.shown(), other.number())
                            .withExample("/table show " + other.reference())
                            .toException();
                }
            }
        }
        if (others.size() >= GameLog.MAX_OPEN_GAMES) {
            throw refusal(ScoreError.LIMIT_REACHED, "limit.tables", GameLog.MAX_OPEN_GAMES)
                    .withExample("/table show " + others.get(0).reference())
                    .toException();
        }
    }

    /** Two accounts are told apart by their mentions, but a plain name could mean either player. */
    private static boolean isSameOrNamesake(Participant one, Participant other) {
        boolean areAccounts = one.isAccount() && other.isAccount();
        return one.id().equals(other.id()) || (!areAccounts && one.name().equalsIgnoreCase(other.name()));
    }
}
