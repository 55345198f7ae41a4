package dev.arbitro.game.poker.showdown;

import static dev.arbitro.game.poker.showdown.ShowdownWords.WORDS;

import dev.arbitro.core.Request;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.DealLine;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.query.DealQuery;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.showdown.Settlement;
import dev.arbitro.game.poker.rules.showdown.Showdown;
import dev.arbitro.game.poker.rules.showdown.ShownHand;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.HandNames;
import dev.arbitro.game.poker.wording.PlayerNames;
import dev.arbitro.game.poker.wording.PokerWords;
import dev.arbitro.game.poker.wording.WildNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays a showdown out: in brief for a chat, or with every hand and pot. */
final class ShowdownReply {
    /** With the title, the command line and the gap after and before them, a chat's reply has ten lines. */
    private static final int BRIEF_LINES = 6;

    private final DealQuery table;
    private final List<Run> runs;
    private final Optional<Settlement> settlement;
    private final Optional<PotLines> potLines;
    private final Request request;
    private final PlayerNames players;
    private final Headline headline;
    private final List<Alternative> alternatives;

    ShowdownReply(DealQuery table, List<Showdown> boards, Optional<Settlement> settlement, Request request) {
        this.table = table;
        this.settlement = settlement;
        this.request = request;
        runs = Run.of(boards, settlement);
        players = new PlayerNames(request, table.players());
        potLines = settlement.map(chips -> new PotLines(chips, table.money().orElseThrow(), players));
        headline = new Headline(players);
        alternatives = Alternative.to(boards, table);
    }

    Reply build() {
        Text title = players.sentence(hedged(headline.of(runs)));
        Reply.Builder reply =
                Reply.titled(title).picture(players.picture(WORDS.say("showdown.alt", title), this::picture));
        Optional<String> line = DealLine.of(
                table, CardCommand.SHOWDOWN, request, alternatives.stream().anyMatch(Alternative::isAnotherGame));
        if (table.asksDetails() || !request.inChat() || line.isEmpty()) {
            addInFull(reply.paragraph(caveats()));
        } else {
            reply.paragraph(brief());
        }
        WildNames.of(table.rules().wilds()).ifPresent(reply::note);
        reply.notes(table.assumptions());
        potLines.flatMap(PotLines::chipAssumption).ifPresent(reply::note);
        line.ifPresent(text ->
                reply.commandLine("/showdown " + text).actions(answers()).actions(buttons()));
        return reply.build();
    }

    private byte[] picture(Language language) {
        Optional<ChipsArt> chips = settlement.map(
                paid -> new ChipsArt(paid, table.money().orElseThrow().format(), players, language));
        return new ShowdownPicture(runs, chips, players, language).png();
    }

    private Text hedged(Text ruling) {
        if (alternatives.isEmpty()) {
            return ruling;
        }
        return alternatives.get(0).isAnotherGame()
                ? WORDS.say("title.if-game", PokerWords.game(table.rules().variant()), ruling)
                : WORDS.say("title.if-deck", table.rules().deck().lowest().value(), ruling);
    }

    /** What the table may have meant otherwise. */
    private List<Text> caveats() {
        return Stream.concat(
                        table.money().flatMap(money -> PotWords.totalQuestion(money, table.players())).stream(),
                        alternatives.stream().map(other -> other.line(headline)))
                .toList();
    }

    /** A button for each of the caveats. */
    private List<Action> answers() {
        return Stream.concat(
                        table.money().stream().flatMap(money -> PotWords.totalButton(money, table.players()).stream()),
                        alternatives.stream().map(Alternative::button))
                .toList();
    }

    private List<Text> brief() {
        List<Text> why = new ArrayList<>(caveats());
        if (runs.size() == 1) {
            why.addAll(reasons(runs.get(0)));
            standIns(runs.get(0)).ifPresent(why::add);
            new OwnCardNotes(runs.get(0).main(), players).brief().ifPresent(why::add);
        } else {
            IntStream.range(0, runs.size()).mapToObj(this::boardInBrief).forEach(why::add);
        }
        List<Text> chips =
                potLines.map(lines -> lines.brief(BRIEF_LINES - why.size())).orElse(List.of());
        return Stream.concat(why.stream().limit(BRIEF_LINES - chips.size()).map(players::sentence), chips.stream())
                .toList();
    }

    /** What each player's wilds stand for, which the brief reply would otherwise leave to its picture. */
    private Optional<Text> standIns(Run run) {
        List<Text> wilds = run.showdown().contest().bestFirst().stream()
                .flatMap(shown -> standIns(shown, run.showdown())
                        .map(cards -> WORDS.say("showdown.wilds", players.label(shown.player()), cards))
                        .stream())
                .toList();
        return wilds.isEmpty() ? Optional.empty() : Optional.of(Text.join(" · ", wilds));
    }

    private static Optional<Text> standIns(ShownHand shown, Showdown showdown) {
        Optional<Text> high = WildNames.standIns(shown.hand());
        Optional<Text> low = showdown.lowHalf()
                .flatMap(half -> half.handOf(shown.player()))
                .flatMap(half -> WildNames.standIns(half.hand()))
                .map(cards -> WORDS.say("showdown.wilds.low", cards));
        List<Text> both = Stream.concat(high.stream(), low.stream()).toList();
        return both.isEmpty() ? Optional.empty() : Optional.of(Text.join(", ", both));
    }

    private Text boardInBrief(int index) {
        Stream<Text> reason = reasons(runs.get(index)).stream().limit(1).map(players::sentence);
        return Text.join(
                " ", Stream.concat(Stream.of(boardHeadline(index)), reason).toList());
    }

    private Text boardHeadline(int index) {
        return WORDS.say(
                "showdown.board",
                index + 1,
                players.sentence(headline.of(runs.get(index).main())));
    }

    private void addInFull(Reply.Builder reply) {
        List<Text> chips = potLines.map(PotLines::inFull).orElse(List.of());
        if (runs.size() == 1) {
            reply.paragraph(allReasons(runs.get(0))).paragraph(chips).paragraph(hands(runs.get(0)));
            return;
        }
        reply.paragraph(chips);
        for (int index = 0; index < runs.size(); index++) {
            Run run = runs.get(index);
            reply.paragraph(Stream.of(List.of(boardHeadline(index)), allReasons(run), hands(run))
                    .flatMap(List::stream)
                    .toList());
        }
    }

    private List<Text> reasons(Run run) {
        return new Reasons(run.showdown(), players).of(run.main());
    }

    private List<Text> allReasons(Run run) {
        return Stream.concat(reasons(run).stream(), new OwnCardNotes(run.main(), players).inFull().stream())
                .map(players::sentence)
                .toList();
    }

    private List<Text> hands(Run run) {
        return run.showdown().contest().bestFirst().stream()
                .map(shown -> hand(shown, run.showdown()))
                .toList();
    }

    private Text hand(ShownHand shown, Showdown showdown) {
        Text first = WORDS.say(
                "showdown.hand",
                players.label(shown.player()),
                CardNames.of(shown.hand()),
                HandNames.in(table.rules()).name(shown.hand()));
        return showdown.lowHalf()
                .flatMap(low -> low.handOf(shown.player()))
                .map(low -> WORDS.say("showdown.low", first, WildNames.low(low.hand())))
                .orElse(first);
    }

    private List<Action> buttons() {
        List<ShownHand> shown = runs.get(0).showdown().contest().entrants();
        boolean hasAllSuits = Stream.concat(
                        table.board().stream(), shown.stream().flatMap(hand -> hand.player().cards().stream()))
                .allMatch(Card::hasSuit);
        boolean hasOdds = table.rules().variant().hasBoard() && runs.size() == 1 && shown.size() > 1 && hasAllSuits;
        return hasOdds
                ? List.of(new Action(WORDS.say("button.unlucky"), DealLine.TO_ODDS), DealLine.detailsButton(table))
                : List.of(DealLine.detailsButton(table));
    }
}
