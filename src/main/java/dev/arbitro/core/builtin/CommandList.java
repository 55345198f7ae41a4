package dev.arbitro.core.builtin;

import static dev.arbitro.core.builtin.BuiltinWords.WORDS;

import dev.arbitro.core.CommandHelp;
import dev.arbitro.core.Game;
import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Usage;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A page of commands, which fits on a phone's screen. One game, or none, has a button for each command; several have a
 * button for each game.
 *
 * @param listed the commands of these games, and those that belong to no game
 * @param text what asks {@code /help} for this page
 * @param isFront whether {@code /help} alone leads here
 */
record CommandList(List<Game> games, List<Usage> listed, String text, boolean isFront, List<Text> notes)
        implements Ruling {

    /** The page of the commands that belong to no game. */
    static final String GENERAL = "general";

    private static final Text ANY_GAME = WORDS.say("help.any-game");
    private static final int BUTTONS_IN_A_ROW = 3;

    @Override
    public Reply reply() {
        if (games.size() > 1) {
            Reply.Builder overview = Reply.titled(WORDS.say("help.title"))
                    .paragraph(games.stream()
                            .map(game -> namesOf(game.shortTitle(), commandsOf(game)))
                            .toList());
            return finish(overview.paragraph(namesOf(ANY_GAME, general())));
        }
        Reply.Builder page =
                Reply.titled(games.isEmpty() ? ANY_GAME : games.get(0).title());
        return finish(page.paragraph(explained().stream()
                .map(usage -> Text.join(" ", List.of(Text.code(usage.line("")), usage.summary())))
                .toList()));
    }

    /** Every command once, with an example. */
    @Override
    public Reply fullReply() {
        Reply.Builder reply = Reply.titled(WORDS.say("help.title"));
        List<Usage> left = new ArrayList<>(listed);
        for (Game game : games) {
            List<Usage> own = commandsOf(game).stream().filter(left::contains).toList();
            reply.section(game.title(), withExamples(own));
            left.removeAll(own);
        }
        reply.section(ANY_GAME, withExamples(left));
        return reply.notes(notes).build();
    }

    @Override
    public void writeFields(Json json) {
        json.field("commands", listed.stream().map(Usage::name).toList());
    }

    /** Gives a reply this page's notes and buttons. */
    Reply finish(Reply.Builder reply) {

        List<Action> pages = games.size() > 1
                ? games.stream()
                        .map(game -> button(game.shortTitle(), ShownGames.KEY + ":" + game.id()))
                        .toList()
                : explained().stream()
                        .map(usage -> button(Text.of(usage.line("")), usage.name()))
                        .toList();
        return reply.notes(notes)
                .actions(pages, BUTTONS_IN_A_ROW)
                .actions(List.of(isFront ? button(ANY_GAME, GENERAL) : CommandHelp.BACK))
                .commandLine("/help " + text)
                .build();
    }

    private List<Usage> explained() {
        return games.isEmpty() ? listed : commandsOf(games.get(0));
    }

    /** Its own come first. */
    private List<Usage> commandsOf(Game game) {
        return game.commandNames().stream()
                .flatMap(name -> listed.stream().filter(usage -> usage.name().equals(name)))
                .toList();
    }

    private List<Usage> general() {
        return listed.stream()
                .filter(usage -> games.stream().noneMatch(game -> game.uses(usage)))
                .toList();
    }

    private static Action button(Text label, String page) {
        return new Action(label, CommandHelp.PAGE + page);
    }

    private static Text namesOf(Text heading, List<Usage> usages) {
        List<Text> names =
                usages.stream().map(usage -> Text.code(usage.line(""))).toList();
        return WORDS.say("help.game", heading.bold(), Text.join(" ", names));
    }

    private static List<Text> withExamples(List<Usage> usages) {
        return usages.stream()
                .flatMap(usage ->
                        Stream.of(usage.summary(), usage.shownExamples().get(0)))
                .toList();
    }
}
