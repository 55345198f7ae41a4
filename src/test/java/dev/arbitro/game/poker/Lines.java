package dev.arbitro.game.poker;

import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.RandomTable;
import dev.arbitro.game.poker.wording.CardNames;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes deals as a player would type them, in symbols so that they read alike in every language. */
public final class Lines {
    private Lines() {}

    public static String cards(List<Card> cards) {
        return cards.stream().map(CardNames::symbols).collect(Collectors.joining());
    }

    /** Hands without names, from the top of a deck. */
    public static String hands(List<Card> deck, int players, int each) {
        return IntStream.range(0, players)
                .mapToObj(seat -> cards(deck.subList(seat * each, (seat + 1) * each)))
                .collect(Collectors.joining(" "));
    }

    static String showdown(RandomTable table) {
        return table.players().stream()
                .map(player ->
                        player.name() + ":" + (player.folded() ? "fold" : cards(player.cards())) + ":" + player.stake())
                .collect(Collectors.joining(
                        " ", "/showdown " + options(table, table.board().size()), ""));
    }

    /** With every further board in full. */
    static String showdown(RandomTable table, List<List<Card>> boards) {
        return IntStream.range(1, boards.size())
                .mapToObj(run -> " board" + (run + 1) + ":" + cards(boards.get(run)))
                .collect(Collectors.joining("", showdown(table), ""));
    }

    static String odds(RandomTable table, int boardCards) {
        return table.showing().stream()
                .map(player -> cards(player.cards()))
                .collect(Collectors.joining(" ", "/odds " + options(table, boardCards), ""));
    }

    private static String options(RandomTable table, int boardCards) {
        String board = boardCards == 0 ? "" : "board:" + cards(table.board().subList(0, boardCards)) + " ";
        return "game:" + Ids.of(table.rules().variant()) + " " + board;
    }
}
