package dev.arbitro.game.mahjong.table.reading.check;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.reading.scan.RiichiScanner;
import dev.arbitro.game.mahjong.reading.scan.tiles.HandWord;
import dev.arbitro.game.mahjong.rules.table.TableRule;
import dev.arbitro.game.mahjong.table.board.Menus;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.table.reading.ReadingWords;
import dev.arbitro.game.mahjong.table.reading.group.Named;
import dev.arbitro.game.mahjong.table.reading.group.Report;
import dev.arbitro.game.mahjong.table.reading.scan.Cue;
import dev.arbitro.game.mahjong.table.sheet.ChineseSheet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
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
        if (table.sheet() instanceof ChineseSheet sheet) {
            return new Instruction.Enter(new ChineseWins(table, sheet, win, ask).play());
        }
        HandScorer scorer = new HandScorer(table, isTsumo, win.riichi());
        List<HandScorer.Scored> hands = win.claims().stream()
                .map(claim -> scorer.score(claim, win.cues().keySet()))
                .toList();
        return new Instruction.Enter(
                scorer.play(hands, win.discarders().stream().map(Named::seat).findAny()));
    }

    private void requireOneWay() {
        Word tsumo = win.cues().get(Cue.TSUMO);
        if (tsumo != null && isRon) {
            Refusal refusal = ask.missing(CommonError.CONTRADICTION, "win.tsumo-from");
            throw refusal.withRepair(
                            () -> Fix.choice(Text.of("Ron"), ask.input().replacing(tsumo, "ron")))
                    .toException();
        }
        if (isTsumo && winners.size() > 1) {
            throw ReadingWords.refusal(CommonError.CONTRADICTION, winners.get(1).word(), "win.one-tsumo")
                    .toException();
        }
        if (Named.seatsOf(win.discarders()).size() > 1) {
            throw ask.missing(CommonError.CONTRADICTION, "win.one-discarder").toException();
        }
    }

    private void requireDistinctPlayers() {
        Set<Integer> seats = new HashSet<>();
        for (Named winner : winners) {
            if (!seats.add(winner.seat())) {
                throw whoElse(ScoreError.BAD_PLAYER, winner, "win.twice");
            }
        }
        for (Named discarder : win.discarders()) {
            if (seats.contains(discarder.seat())) {
                throw whoElse(CommonError.CONTRADICTION, discarder, "win.own-discard");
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
                .map(winner -> ask.missing(
                        CommonError.BAD_OPTION,
                        "win.no-value." + table.sheet().family().id(),
                        table.setup().name(winner.seat())))
                .orElseGet(() -> ask.missing(ScoreError.BAD_PLAYER, "win.no-winner"));
        throw path.map(filled -> ask.withMenu(refusal, filled)).orElse(refusal).toException();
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
            return Optional.of("om" + discarder + (discarder.isEmpty() ? "" : winner))
                    .filter(unused -> table.sheet().has(TableRule.MULTIPLE_RON));
        }
        return Menus.pathOf(isTsumo ? Verb.TSUMO : Verb.RON).map(verb -> verb + winner + discarder);
    }

    private void requireWinner() {
        if (winners.isEmpty()) {
            Optional<Word> verb = Stream.of(Cue.RON, Cue.TSUMO)
                    .map(win.cues()::get)
                    .filter(Objects::nonNull)
                    .findAny();
            Refusal refusal = ask.missing(ScoreError.BAD_PLAYER, "win.no-winner");
            if (!isTsumo && win.discarders().isEmpty()) {
                throw menuPath()
                        .map(path -> ask.withMenu(refusal, path))
                        .orElse(refusal)
                        .toException();
            }
            throw refusal.withRepairs(() -> ask.players(name -> verb.map(
                                    word -> ask.input().replacing(word, word.text() + " " + name + " "))
                            .orElseGet(() -> ask.with(", " + name + " wins"))))
                    .toException();
        }
        if (winners.size() == 1 && win.cues().containsKey(Cue.MULTIPLE_RON)) {
            throw ask.missing(ScoreError.BAD_PLAYER, "win.one-of-two").toException();
        }
    }

    private void requireDiscarder() {
        if (isTsumo || !win.discarders().isEmpty()) {
            return;
        }
        Refusal refusal =
                ask.missing(ScoreError.BAD_PLAYER, isRon || winners.size() > 1 ? "win.no-discarder" : "win.no-way");
        if (isUndecidedPair()) {
            throw refusal.withRepairs(() -> Stream.of(winners.get(1), winners.get(0))
                            .map(named -> Fix.choice(
                                    table.setup().name(named.seat()),
                                    ask.input()
                                            .replacing(
                                                    named.word(),
                                                    "from " + named.word().text())))
                            .toList())
                    .toException();
        }
        throw refusal.withRepairs(this::fromDealer)
                .withRepairs(() -> ask.players(name -> ask.with(" from " + name)))
                .withRepairs(() -> isRon ? List.of() : List.of(Fix.choice(Text.of("Tsumo"), ask.with(" tsumo"))))
                .toException();
    }

    /** In {@code Sara ron dealer 3900} the dealer may be who dealt in. */
    private List<Fix> fromDealer() {
        Participant dealer = table.setup().player(table.dealer());
        return RiichiScanner.with(Cue.VOCABULARY).scan(ask.input()).stream()
                .filter(term -> term.is(HandWord.DEALER))
                .map(term -> Fix.choice(dealer.shown(), ask.input().replacing(term.word(), "from " + dealer.name())))
                .toList();
    }

    private void askWhoseRiichi(Word word) {
        throw ask.missing(CommonError.AMBIGUOUS, "win.whose-riichi")
                .withRepairs(() -> Stream.concat(winners.stream(), win.discarders().stream())
                        .map(named -> table.setup().player(named.seat()))
                        .map(player -> Fix.choice(
                                player.shown(), ask.input().replacing(word, word.text() + " " + player.name())))
                        .toList())
                .toException();
    }

    /** Refuses a player in this role, and offers the others. */
    private RefusalException whoElse(ErrorCode code, Named player, String key) {
        return ask.missing(code, key, table.setup().name(player.seat()))
                .withRepairs(() -> ask.players(name -> ask.input().replacing(player.word(), name)))
                .toException();
    }

    private static String keysOf(List<Named> players) {
        return players.stream()
                .limit(1)
                .map(named -> String.valueOf(Step.keyOf(named.seat())))
                .collect(Collectors.joining());
    }
}
