package dev.arbitro.game.poker.wording;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Request;
import dev.arbitro.core.reply.Picture;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Span;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.picture.SizedFont;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What a reply calls the players. Whoever typed "me" is "you". A player with no name, or with a pronoun that could
 * be misread, goes by their cards.
 *
 * @param table everybody in seat order, folded players included
 * @param handName a player's hand in one word, if it can stand for their name
 */
public record PlayerNames(Request request, List<Player> table, Function<Player, Optional<String>> handName) {
    private enum Kind {
        NAME,
        YOU,
        CARDS,
        SEAT
    }

    public PlayerNames(Request request, List<Player> table) {
        this(request, table, PlayerNames::cardsOf);
    }

    public static Optional<String> cardsOf(Player player) {
        return Optional.of(player.cards()).filter(cards -> !cards.isEmpty()).map(CardNames::typed);
    }

    public boolean goesByHand(Player player) {
        return kindOf(player) == Kind.CARDS;
    }

    /** As the subject of a sentence, or as a label. */
    public Text of(Player player) {
        return switch (kindOf(player)) {
            case NAME -> PlayerText.name(request.displayName(player.name()));
            case YOU -> WORDS.say("you.subject");
            case CARDS -> Text.of(handName.apply(player).orElseThrow());
            case SEAT -> seat(player);
        };
    }

    /** After a preposition. */
    public Text object(Player player) {
        return kindOf(player) == Kind.YOU ? WORDS.say("you.object") : of(player);
    }

    /** "Anna, Bruno and Carla", after a preposition. */
    public Text objects(List<Player> players) {
        return Text.and(players.stream().map(this::object).toList());
    }

    /** To open a line or an item of a list. */
    public Text label(Player player) {
        return kindOf(player) == Kind.YOU ? of(player).capitalized() : of(player);
    }

    /** The label and the cards, unless the label is the cards. */
    public Text withCards(Player player) {
        return kindOf(player) == Kind.CARDS
                ? of(player).bold()
                : Text.join(" ", List.of(label(player).bold(), CardNames.of(player.cards())));
    }

    /** "Anna's 5♠", "your 5♠". */
    public Text owning(Player player, Text cards) {
        return WORDS.say("owned." + Ids.of(kindOf(player)), of(player), cards);
    }

    /**
     * An entry about one player. Its arguments are the subject, a number that chooses between the verbs of
     * <code>{1|wins|win}</code> (the second is for "you"), the object, and then the rest.
     */
    public Text say(Bundle words, String key, Player player, Object... rest) {
        return fill(words, key, Stream.of(of(player), kindOf(player) == Kind.YOU ? 2 : 1, object(player)), rest);
    }

    /** As for one player. Several use the entry {@code KEY.many}, where the number is their count. */
    public Text say(Bundle words, String key, List<Player> players, Object... rest) {
        if (players.size() == 1) {
            return say(words, key, players.get(0), rest);
        }
        Text subjects = Text.and(players.stream().map(this::of).toList());
        return fill(words, key + ".many", Stream.of(subjects, players.size(), objects(players)), rest);
    }

    /** With a capital first letter, unless it opens with a name, which stays as it was typed. */
    public Text sentence(Text text) {
        return language -> {
            List<Span> spans = text.spans(language);
            boolean opensWithName = table.stream()
                    .filter(player -> kindOf(player) == Kind.NAME)
                    .anyMatch(player ->
                            of(player).plain(language).equals(spans.get(0).text()));
            return opensWithName ? spans : text.capitalized().spans(language);
        };
    }

    /** A label that the pictures' font can draw; for other scripts, the seat's number. */
    public String drawn(Player player, Language language) {
        return kindOf(player) == Kind.NAME
                ? SizedFont.drawable(request.displayName(player.name()))
                        .orElseGet(() -> seat(player).plain(language))
                : label(player).plain(language);
    }

    /** A picture of these players, with the key to any seat's number that is {@link #drawn} for a name. */
    public Picture picture(Text altText, Picture.Drawing drawing) {
        return new Picture(altText, drawing)
                .withStandIns(() -> table.stream()
                        .filter(player -> kindOf(player) == Kind.NAME
                                && SizedFont.drawable(request.displayName(player.name()))
                                        .isEmpty())
                        .map(player -> new Picture.StandIn(seat(player), of(player)))
                        .toList());
    }

    private Text seat(Player player) {
        return WORDS.say("player.seat", table.indexOf(player) + 1);
    }

    private Kind kindOf(Player player) {
        if (Pronouns.isSpeakerOrListener(player.name()) && countSpeakersAndListeners() == 1) {
            return Kind.YOU;
        }
        boolean hasName = !Pronouns.isPronoun(player.name()) && !player.isUnnamedAt(table.indexOf(player));
        if (hasName) {
            return Kind.NAME;
        }
        return handName.apply(player).isEmpty() ? Kind.SEAT : Kind.CARDS;
    }

    private long countSpeakersAndListeners() {
        return table.stream()
                .filter(player -> Pronouns.isSpeakerOrListener(player.name()))
                .count();
    }

    private static Text fill(Bundle words, String key, Stream<Object> who, Object[] rest) {
        return words.say(key, Stream.concat(who, Stream.of(rest)).toArray());
    }
}
