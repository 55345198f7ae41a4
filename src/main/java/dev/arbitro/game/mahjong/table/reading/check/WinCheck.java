package dev.arbitro.game.mahjong.table.reading.check;

import static dev.arbitro.core.CommonError.AMBIGUOUS;
import static dev.arbitro.core.CommonError.BAD_OPTION;
import static dev.arbitro.core.CommonError.CONTRADICTION;
import static dev.arbitro.core.ScoreError.BAD_PLAYER;
import static dev.arbitro.game.mahjong.table.reading.ReadingWords.refusal;
import static dev.arbitro.game.mahjong.table.reading.ReadingWords.refused;

import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.table.TableRule;
import dev.arbitro.game.mahjong.table.board.Menus;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.reading.group.Named;
import dev.arbitro.game.mahjong.table.reading.group.Report;
import dev.arbitro.game.mahjong.table.reading.scan.Cue;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Makes a ron or a tsumo of a win's roles, or asks for the first that is missing. */
final class WinCheck {

    private final Table table;
    private final Report.Win win;
    private final Questions ask;
    private final List<Named> winners;
    private final boolean isRon;
    private final boolean isTsumo;

    WinCheck(Table table, Report.Win win, Questions ask) {
        this.table = table;
        this.win = win;
        this.ask = ask;
        this.winners =
                win.claims().stream().flatMap(claim -> claim.winner().stream()).toList();
        this.isRon = !win.discarders().isEmpty()
                || win.cues().containsKey(Cue.RON)
                || win.cues().containsKey(Cue.MULTIPLE_RON);
        this.isTsumo = win.cues().containsKey(Cue.TSUMO)
                || (!isRon
                        && win.claims().stream().anyMatch(claim -> claim.worth().impliesTsumo()));
    }

    Instruction check() {
        requireOneWay();
        requireDistinctPlayers();
        if (!win.claims().stream().allMatch(Report.Claim::hasValue) && !isUndecidedPair()) {
            return askForValue();
        }
        requireWinner();
        requireDiscarder();
        win.unownedRiichi().ifPresent(this::askWhoseRiichi);
        Optional<Integer> discarder = win.discarders().stream().map(Named::seat).findAny();
        HandScorer scorer = new HandScorer(table.setup(), table.state(), discarder, win.riichi());
        if (win.cues().containsKey(Cue.RIICHI_DISCARD)
                && discarder.filter(scorer.state().inRiichi()::contains).isPresent()) {
            throw refusal(CONTRADICTION, "win.riichi-discard")
                    .withExample("/table undo")
                    .toException();
        }
        return new Instruction.Enter(scorer.play(win.claims().stream()
                .map(claim -> scorer.score(
                        claim.winner().orElseThrow().seat(),
                        claim.worth(),
                        win.cues().keySet(),
                        claim.liable()))
                .toList()));
    }

    private void requireOneWay() {
        Word tsumo = win.cues().get(Cue.TSUMO);
        if (tsumo != null && isRon) {
            throw refusal(CONTRADICTION, "win.tsumo")
                    .withRepair(() -> Fix.choice(Text.of("Ron"), ask.input().replacing(tsumo, "ron")))
                    .toException();
        }
        if (isTsumo && winners.size() > 1) {
            throw refused(CONTRADICTION, winners.get(1).word(), "win.tsumo");
        }
        if (Named.seatsOf(win.discarders()).size() > 1) {
            throw refused(CONTRADICTION, "win.one-discarder");
        }
    }

    private void requireDistinctPlayers() {
        Set<Integer> seats = new HashSet<>();
        for (Named winner : winners) {
            if (!seats.add(winner.seat())) {
                throw whoElse(BAD_PLAYER, winner, "win.twice");
            }
        }
        for (Named discarder : win.discarders()) {
            if (seats.contains(discarder.seat())) {
                throw whoElse(CONTRADICTION, discarder, "win.own-discard");
            }
        }
    }

    /** As in {@code Tom 3900 Sara}. */
    private boolean isUndecidedPair() {
        return winners.size() == 2
                && win.discarders().isEmpty()
                && !win.cues().containsKey(Cue.MULTIPLE_RON)
                && win.claims().stream().filter(Report.Claim::hasValue).count() == 1;
    }

    /** A verb alone opens its menu. With names, the menu goes on from them. */
    private Instruction askForValue() {
        Optional<String> path = menuPath();
        if (winners.isEmpty() && win.discarders().isEmpty() && path.isPresent()) {
            return new Instruction.Open(path.get());
        }
        Refusal refusal = win.claims().stream()
                .filter(claim -> !claim.hasValue())
                .flatMap(claim -> claim.winner().stream())
                .findFirst()
                .map(winner -> refusal(
                        BAD_OPTION,
                        "win.no-value." + table.sheet().family().id(),
                        table.setup().name(winner.seat())))
                .orElseGet(() -> refusal(BAD_PLAYER, "win.no-winner"));
        throw ask.withMenu(refusal, path);
    }

    /** Empty if the menu would lose something that was typed. */
    private Optional<String> menuPath() {
        if (winners.size() > 1
                || !table.state().inRiichi().containsAll(win.riichi())
                || win.unownedRiichi().isPresent()
                || !(isRon || isTsumo)) {
            return Optional.empty();
        }
        String winner = keysOf(winners);
        String discarder = keysOf(win.discarders());
        if (win.cues().containsKey(Cue.MULTIPLE_RON) || (winner.isEmpty() && !discarder.isEmpty())) {
            return Optional.of(Menus.MULTIPLE_RON + discarder + (discarder.isEmpty() ? "" : winner))
                    .filter(unused -> table.sheet().has(TableRule.MULTIPLE_RON));
        }
        return Optional.of((isTsumo ? Menus.TSUMO : Menus.RON) + winner + discarder);
    }

    private void requireWinner() {
        if (winners.isEmpty()) {
            Word verb = win.cues().getOrDefault(Cue.RON, win.cues().get(Cue.TSUMO));
            Refusal refusal = refusal(BAD_PLAYER, "win.no-winner");
            if (!isTsumo && win.discarders().isEmpty()) {
                throw ask.withMenu(refusal, menuPath());
            }
            throw ask.who(refusal, name -> verb == null ? ask.with(", " + name + " wins") : after(verb, name + " "));
        }
        if (winners.size() == 1 && win.cues().containsKey(Cue.MULTIPLE_RON)) {
            throw refused(BAD_PLAYER, "win.one-of-two");
        }
    }

    private void requireDiscarder() {
        if (isTsumo || !win.discarders().isEmpty()) {
            return;
        }
        Refusal refusal = refusal(BAD_PLAYER, isRon || winners.size() > 1 ? "win.no-discarder" : "win.no-way");
        if (isUndecidedPair()) {
            for (Named named : List.of(winners.get(1), winners.get(0))) {
                refusal = ask.players(
                        refusal, List.of(named.seat()), name -> ask.input().replacing(named.word(), "from " + name));
            }
            throw refusal.toException();
        }
        throw ask.players(refusal, table.setup().seats(), name -> ask.with(" from " + name))
                .withRepairs(() -> isRon ? List.of() : List.of(Fix.choice(Text.of("Tsumo"), ask.with(" tsumo"))))
                .toException();
    }

    private void askWhoseRiichi(Word word) {
        List<Integer> seats = Stream.concat(winners.stream(), win.discarders().stream())
                .map(Named::seat)
                .toList();
        throw ask.players(refusal(AMBIGUOUS, "win.whose-riichi"), seats, name -> after(word, name))
                .toException();
    }

    private String after(Word word, String name) {
        return ask.input().replacing(word, word.text() + " " + name);
    }

    /** Refuses a player in this role, and offers the others. */
    private RefusalException whoElse(ErrorCode code, Named player, String key) {
        Refusal refusal = refusal(code, key, table.setup().name(player.seat()));
        return ask.who(refusal, name -> ask.input().replacing(player.word(), name));
    }

    private static String keysOf(List<Named> players) {
        return players.isEmpty() ? "" : String.valueOf(Step.keyOf(players.get(0).seat()));
    }
}
