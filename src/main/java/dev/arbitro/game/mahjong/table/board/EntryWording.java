package dev.arbitro.game.mahjong.table.board;

import static dev.arbitro.game.mahjong.table.board.BoardWords.WORDS;

import dev.arbitro.core.log.Line;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.table.Remark;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.TableEntry;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.log.Verb;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Says what one entry did, with the names of those who then played. */
record EntryWording(Line line, TableSetup setup, TableEntry entry) {

    static EntryWording of(Line line) {
        return new EntryWording(line, Table.setupAt(line), Table.entryOf(line));
    }

    /** With the hand in which it was made. */
    Text inHistory() {
        if (entry.verb().beginsGame()) {
            return headline();
        }
        Text inHand = WORDS.say("history.hand", StateWording.hand(Table.stateBefore(line)), headline());
        return ownRiichi()
                .map(names -> WORDS.say("history.with-riichi", inHand, names))
                .orElse(inHand);
    }

    /** Who pays whom, where anybody does. */
    Text headline() {
        Text subjects = setup.names(entry.subjects());
        if (entry.resolution().remarks().contains(Remark.TRIPLE_RON_ABORTED)) {
            return WORDS.say("entry.abort");
        }
        return switch (entry.verb()) {
            case START -> WORDS.say("entry.start", setup.names(setup.seats()));
            case RIICHI -> WORDS.say("entry.riichi", subjects, entry.subjects().size());
            case RON, TSUMO -> payments().orElseThrow();
            case DRAW ->
                WORDS.say(
                        entry.wins().isEmpty() ? "entry.draw" : "entry.nagashi",
                        payments().orElse(WORDS.say("pay.nobody")));
            case CHOMBO -> WORDS.say("entry.chombo", payments().orElseGet(this::deduction));
            case ADJUST -> WORDS.say("entry.adjust", payments().orElseThrow());

            case REPLACE ->
                WORDS.say(
                        "entry.replace",
                        subjects,
                        Table.setupAt(line.previous().orElseThrow()).names(entry.subjects()));
            case PENALTY -> WORDS.say("entry.penalty", deduction());
            default -> WORDS.say("entry." + Ids.of(entry.verb()));
        };
    }

    /** Each win's size, such as "Ron by Carla: 3 han 30 fu". */
    List<Text> sizes() {
        if (entry.verb() == Verb.DRAW) {
            return entry.subjects().isEmpty()
                    ? List.of()
                    : List.of(WORDS.say("entry.tenpai", setup.names(entry.subjects())));
        }
        return entry.wins().stream()
                .map(win -> WORDS.say(
                        "entry.size." + Ids.of(entry.verb()),
                        setup.name(win.seat()),
                        Style.of(setup).size(win)))
                .toList();
    }

    /** Whose riichi was entered with the hand's result. */
    Optional<Text> ownRiichi() {
        Set<Integer> seats = entry.verb().endsHand() ? entry.sticksDown(Table.stateBefore(line)) : Set.of();
        return seats.isEmpty() ? Optional.empty() : Optional.of(setup.names(seats));
    }

    private Text deduction() {
        return Style.of(setup).deduction(setup.names(entry.subjects()), entry.penalty());
    }

    private Optional<Text> payments() {
        Map<Integer, List<Integer>> payers = byAmount(-1);
        Map<Integer, List<Integer>> payees = byAmount(1);
        if (payers.isEmpty()) {
            return Optional.empty();
        }
        Text paying = clauses(payers, "pay.pays");
        if (onlyOne(payees).isPresent()) {
            return Optional.of(
                    WORDS.say("pay.to", paying, setup.name(onlyOne(payees).get())));
        }
        if (onlyOne(payers).isPresent()) {
            return Optional.of(WORDS.say("pay.by", setup.name(onlyOne(payers).get()), clauses(payees, "pay.share")));
        }
        return Optional.of(Text.join("; ", List.of(paying, clauses(payees, "pay.gets"))));
    }

    private Text clauses(Map<Integer, List<Integer>> byAmount, String key) {
        List<Text> clauses = new ArrayList<>();
        byAmount.forEach((amount, seats) ->
                clauses.add(WORDS.say(key + (seats.size() > 1 ? ".each" : ""), setup.names(seats), amount)));
        return Text.join(", ", clauses);
    }

    /** Those who paid, or with a positive sign those who were paid, the largest amount first. */
    private Map<Integer, List<Integer>> byAmount(int sign) {
        Map<Integer, List<Integer>> seats = new TreeMap<>(Comparator.reverseOrder());
        for (int seat : setup.seats()) {
            int amount = sign * entry.resolution().payments().of(seat);
            if (amount > 0) {
                seats.computeIfAbsent(amount, unused -> new ArrayList<>()).add(seat);
            }
        }
        return seats;
    }

    private static Optional<Integer> onlyOne(Map<Integer, List<Integer>> byAmount) {
        List<Integer> seats = byAmount.values().stream().flatMap(List::stream).toList();
        return seats.size() == 1 ? Optional.of(seats.get(0)) : Optional.empty();
    }
}
