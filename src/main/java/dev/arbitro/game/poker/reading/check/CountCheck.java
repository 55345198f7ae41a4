package dev.arbitro.game.poker.reading.check;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.group.DealParts;
import dev.arbitro.game.poker.reading.group.Pile;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.scan.CardError;
import dev.arbitro.game.poker.reading.scan.CardScanner;
import dev.arbitro.game.poker.reading.scan.Role;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.wording.PokerWords;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What a game demands of the sizes of hands and boards. */
record CountCheck(DealParts parts, PokerRules rules, Faults faults) {

    void run() {
        List<Pile> showing = parts.showing();
        showing.forEach(seat -> checkHand(seat, showing.get(0)));
        if (!showing.isEmpty() && handSizes().contains(showing.get(0).size())) {
            checkDeckSuffices(showing);
        }
        checkBoard();
        checkLabels();
    }

    private void checkHand(Pile seat, Pile first) {
        Variant game = rules.variant();
        Text who = parts.who(seat);
        if (seat.pieces().isEmpty()) {
            faults.add(cardCount(endOf(seat), "player.no-cards", who).withRepairs(() -> asFolded(seat)));
        } else if (!handSizes().contains(seat.size())) {
            String key = game.isStud() && parts.boardSize() > 0 ? "hand.count.common" : "hand.count";
            Refusal refusal = cardCount(endOf(seat), key, who, seat.size(), PokerWords.game(game), either(handSizes()));
            if (game == Variant.PINEAPPLE && seat.size() == game.maxCards() + 1) {
                refusal = refusal.withAdvice(WORDS.say("hand.discard"));
            } else if (game.isStud() && parts.showing().stream().allMatch(one -> one.size() == game.maxCards() - 1)) {
                refusal = refusal.withAdvice(WORDS.say("hand.common-card"));
            }
            faults.add(refusal.withRepairs(() -> asLabel(seat)));
        } else if (seat.size() != first.size()) {
            faults.add(cardCount(endOf(seat), "hand.uneven", who, seat.size(), parts.who(first), first.size())
                    .withRepairs(() -> asLabel(seat)));
        }
    }

    private List<Fix> asFolded(Pile seat) {
        if (seat.owner().isEmpty() || seat.chips().isEmpty()) {
            return List.of();
        }
        String folded =
                seat.owner().get().text() + ":fold:" + seat.chips().get().word().text();
        String line = parts.input().replacing(seat.word(), folded);
        return List.of(Fix.choice(WORDS.say("player.folds", parts.who(seat)), line));
    }

    /** The name of a hand of the wrong size may be a label: a mistyped one, or another word for the board. */
    private List<Fix> asLabel(Pile seat) {
        Stream<String> board = parts.boardSize() == 0 && seat.size() > 2 ? Stream.of("board") : Stream.empty();
        return seat.owner().stream()
                .flatMap(name -> Stream.concat(CardScanner.WITH_STAKES.wordsNear(name.text()), board)
                        .map(label -> Fix.replacing(name, label)))
                .toList();
    }

    private void checkDeckSuffices(List<Pile> showing) {
        int each = showing.get(0).size();
        int max = rules.maxShowing(each);
        if (showing.size() > max) {
            int position = showing.get(max).word().position();
            faults.add(CardError.PLAYER_COUNT, position, "player.deck", rules.deckSize(), max, each, showing.size());
        }
        int left = rules.deckSize() - parts.cards().size();
        int toCome = rules.variant().boardCards() - parts.boardSize();
        if (parts.command() == CardCommand.ODDS && left < toCome) {
            faults.add(cardCount(parts.input().end(), "board.exhausted", left, toCome));
        }
    }

    private void checkBoard() {
        Variant game = rules.variant();
        int size = parts.boardSize();
        List<Integer> allowed = parts.command().boardSizes(game);
        if (allowed.contains(size)) {
            return;
        }
        List<Pile> streets = parts.piles().stream()
                .filter(pile -> pile.role().isFirstBoard())
                .toList();
        int position = size == 0 ? parts.input().end() : endOf(streets.get(streets.size() - 1));
        if (!game.hasBoard()) {
            String key = game.isStud() ? "board.common" : game.mayHaveCommonCard() ? "board.vela" : "board.none";
            faults.add(cardCount(position, key, PokerWords.game(game)));
            return;
        }
        Refusal refusal = cardCount(position, size == 0 ? "board.missing" : "board.count", either(allowed), size);
        boolean isInPlay = CardCommand.ODDS.boardSizes(game).contains(size);
        faults.add(isInPlay ? refusal.withAdvice(WORDS.say("board.odds")) : refusal);
    }

    /** Each board is given once, and the further ones only at a showdown, numbered from the second on. */
    private void checkLabels() {
        Set<Role> given = EnumSet.noneOf(Role.class);
        for (Pile pile : parts.piles()) {
            Word label = pile.owner().orElse(pile.word());
            if ((pile.role().isFirstBoard() || pile.role().isRerun()) && !given.add(pile.role())) {
                Text reason =
                        pile.role().isRerun() ? WORDS.say("rerun.twice", label.quoted()) : WORDS.say("board.twice");
                faults.add(relabelled(label, reason, pile.role().isRerun() ? "board3" : "board2"));
            } else if (pile.role().isRerun()) {
                checkRerun(pile, label);
            }
        }
    }

    private void checkRerun(Pile rerun, Word label) {
        if (parts.command() == CardCommand.ODDS) {
            faults.add(Refusal.of(CommonError.BAD_OPTION, label.position(), WORDS.say("rerun.odds"))
                    .withRepair(() -> Fix.of("/showdown " + parts.input().text())));
        } else if (!rules.variant().hasBoard()) {
            faults.add(cardCount(label.position(), "rerun.none", PokerWords.game(rules.variant())));
        } else if (parts.piles().stream().noneMatch(other -> other.role() == Role.BOARD2)) {
            faults.add(relabelled(label, WORDS.say("rerun.no-second"), "board2"));
        } else if (rerun.size() == 0 || rerun.size() > Hand.SIZE) {
            faults.add(cardCount(endOf(rerun), "rerun.count", label.quoted(), rerun.size()));
        }
    }

    private Refusal relabelled(Word label, Text reason, String meant) {
        return Refusal.of(CommonError.BAD_OPTION, label.position(), reason)
                .withRepair(() -> Fix.choice(Text.code(meant), parts.input().replacing(label, meant)));
    }

    /** A stud board of the wrong size is the fault itself, and does not change the hands. */
    private List<Integer> handSizes() {
        Variant game = rules.variant();
        return game.isStud() && parts.boardSize() > 1
                ? List.of(game.maxCards() - 1, game.maxCards())
                : game.handSizes(parts.boardSize());
    }

    /** A wrong size shows on a pile's last character; but a word that was not read is the likelier cause. */
    private int endOf(Pile pile) {
        return parts.mayLack(pile) ? parts.input().end() : pile.cardsWord().end() - 1;
    }

    private static Text either(List<Integer> sizes) {
        return Text.or(sizes.stream().map(Text::number).toList());
    }

    private static Refusal cardCount(int position, String key, Object... arguments) {
        return Faults.of(CardError.CARD_COUNT, position, key, arguments);
    }
}
