package dev.arbitro.game.poker.showdown;

import static dev.arbitro.game.poker.showdown.ShowdownWords.WORDS;

import dev.arbitro.core.Request;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.parsing.Details;
import dev.arbitro.game.poker.parsing.TableCommand;
import dev.arbitro.game.poker.parsing.TableQuery;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.showdown.Contest;
import dev.arbitro.game.poker.rules.showdown.Pot;
import dev.arbitro.game.poker.rules.showdown.Settlement;
import dev.arbitro.game.poker.rules.showdown.Showdown;
import dev.arbitro.game.poker.rules.showdown.ShownHand;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.HandNames;
import dev.arbitro.game.poker.wording.PlayerNames;
import dev.arbitro.game.poker.wording.PokerWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Lays a showdown out: in brief for a chat, or with every hand and pot. */
final class ShowdownReply {
    /** With the title, the command line and the gap after and before them, a chat's reply has ten lines. */
    private static final int BRIEF_LINES = 6;

    private final TableQuery table;
    private final Showdown showdown;
    private final Optional<Settlement> settlement;
    private final Request request;
    private final PlayerNames players;
    private final HandNames hands;
    private final Reasons reasons;
    private final List<Pot> pots;
    private final Contest main;
    private final List<Alternative> alternatives;

    ShowdownReply(TableQuery table, Showdown showdown, Optional<Settlement> settlement, Request request) {
        this.table = table;
        this.showdown = showdown;
        this.settlement = settlement;
        this.request = request;
        players = new PlayerNames(request, showdown.players());
        hands = new HandNames(showdown.rules().ranking());
        reasons = new Reasons(showdown, hands, players);
        pots = settlement.map(Settlement::pots).orElse(List.of());
        // The two differ only if somebody shows a hand without having put in a chip.
        main = pots.isEmpty() ? showdown.contest() : pots.get(0).contest();
        alternatives = Alternative.to(showdown, table);
    }

    Reply build() {
        Headline headline = new Headline(players);
        Text title =
                players.sentence(hedged(headline.of(main, pots.stream().skip(1).toList())));
        Reply.Builder reply = Reply.titled(title)
                .picture(
                        WORDS.say("showdown.alt", title),
                        language -> new ShowdownPicture(showdown, main, settlement, players, language).png());
        List<Text> caveats =
                alternatives.stream().map(other -> other.line(headline)).toList();
        Optional<String> line = table.lineText(
                TableCommand.SHOWDOWN, request, alternatives.stream().anyMatch(Alternative::isAnotherGame));
        if (Details.areShown(table, request) || line.isEmpty()) {
            addInFull(reply.paragraph(caveats));
        } else {
            reply.paragraph(brief(caveats));
        }
        table.assumptions().forEach(reply::note);
        line.ifPresent(text -> reply.commandLine("/showdown " + text)
                .actions(alternatives.stream().map(Alternative::button).toList())
                .actions(buttons()));
        return reply.build();
    }

    private Text hedged(Text ruling) {
        if (alternatives.isEmpty()) {
            return ruling;
        }
        return alternatives.get(0).isAnotherGame()
                ? WORDS.say("title.if-game", PokerWords.game(showdown.rules().variant()), ruling)
                : WORDS.say("title.if-deck", showdown.rules().deck().lowest().value(), ruling);
    }

    private List<Text> brief(List<Text> caveats) {
        List<Text> why = new ArrayList<>(caveats);
        why.addAll(reasons.of(main));
        new OwnCardNotes(showdown, main, players).brief().ifPresent(why::add);
        List<Text> chips =
                potLines().map(lines -> lines.brief(BRIEF_LINES - why.size())).orElse(List.of());
        return Stream.concat(why.stream().limit(BRIEF_LINES - chips.size()).map(players::sentence), chips.stream())
                .toList();
    }

    private void addInFull(Reply.Builder reply) {
        List<Text> why = new ArrayList<>(reasons.of(main));
        why.addAll(new OwnCardNotes(showdown, main, players).inFull());
        reply.paragraph(why.stream().map(players::sentence).toList())
                .paragraph(potLines().map(PotLines::inFull).orElse(List.of()))
                .paragraph(showdown.contest().bestFirst().stream()
                        .map(this::bestFive)
                        .toList());
    }

    private Optional<PotLines> potLines() {
        return settlement.map(chips -> new PotLines(chips, reasons, players));
    }

    private Text bestFive(ShownHand shown) {
        Text high = WORDS.say(
                "showdown.hand",
                players.label(shown.player()),
                CardNames.of(shown.hand().cards()),
                hands.name(shown.hand()));
        return shown.low()
                .map(low -> WORDS.say("showdown.low", high, CardNames.of(low)))
                .orElse(high);
    }

    private List<Action> buttons() {
        List<ShownHand> shown = showdown.contest().entrants();
        boolean hasAllSuits = Stream.concat(
                        showdown.board().stream(), shown.stream().flatMap(hand -> hand.player().cards().stream()))
                .allMatch(Card::hasSuit);
        boolean hasOdds = !showdown.board().isEmpty() && shown.size() > 1 && hasAllSuits;
        return hasOdds
                ? List.of(new Action(WORDS.say("button.unlucky"), TableCommand.ODDS.change()), Details.button(table))
                : List.of(Details.button(table));
    }
}
