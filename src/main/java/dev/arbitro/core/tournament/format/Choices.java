package dev.arbitro.core.tournament.format;

import dev.arbitro.core.Request;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.WhoIsWho;
import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.text.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes a tournament's buttons. Their labels and questions are {@code button.VERB} and {@code ask.VERB}. */
public record Choices(Tournament tournament, Request request) {

    /** With a way back, four rows of four fill a message on Discord. */
    private static final int PER_ROW = 4;

    private static final int PER_MENU = PER_ROW * PER_ROW;

    public Step.Choice<Order> of(Verb verb, Supplier<Step<Order>> next) {
        return new Step.Choice<>(verb.key(), say("button." + verb.id()), next);
    }

    public Step.Choice<Order> bare(Verb verb) {
        return of(verb, () -> new Step.Enter<>(Order.of(verb)));
    }

    /** Asks for one of the players. */
    public Step.Choice<Order> about(Verb verb, List<Participant> players) {
        return about(verb, players, player -> new Step.Enter<>(Order.of(verb, player)));
    }

    public Step.Choice<Order> about(Verb verb, List<Participant> players, Function<Participant, Step<Order>> next) {
        return of(verb, () -> pick(say("ask." + verb.id()), sorted(players), next));
    }

    /**
     * Asks which of the chat's other players enters. Their list may change between two taps, so a last button names the
     * player, and its key fits only them.
     */
    public Step<Order> newcomer(Verb verb, Function<Participant, Order> order) {
        WhoIsWho chat = request.players();
        List<Participant> others = new ArrayList<>(chat.all());
        others.removeAll(tournament.participants().stream().map(chat::of).toList());
        return pick(say("ask.newcomer", verb.id()), sorted(others), player -> {
            char key = Step.keyOf(Math.floorMod(player.id().hashCode(), Step.KEYS.length()));
            Step.Choice<Order> yes = new Step.Choice<>(
                    key, say("button.enter", player.shown()), () -> new Step.Enter<>(order.apply(player)));
            return new Step.Menu<>(say("ask.enter", player.shown()), List.of(List.of(yes)));
        });
    }

    /** By the names that they entered under: a key is a place in this order, which a rename must not change. */
    private List<Participant> sorted(List<Participant> players) {
        Map<String, String> entered = tournament.asStored().participants().stream()
                .collect(Collectors.toMap(Participant::id, Participant::name));
        return players.stream()
                .sorted(Comparator.comparing(
                        player -> Participant.idOf(entered.getOrDefault(player.id(), player.name()))))
                .toList();
    }

    private Text say(String key, Object... arguments) {
        return tournament.format().words().say(key, arguments);
    }

    /** Too many for one menu are first asked for by their part of the alphabet. */
    private static Step<Order> pick(Text question, List<Participant> sorted, Function<Participant, Step<Order>> next) {
        List<Step.Choice<Order>> choices = new ArrayList<>();
        for (List<Participant> part :
                inRows(sorted, sorted.size() > PER_MENU ? Math.max(PER_MENU, sorted.size() / PER_MENU + 1) : 1)) {
            Participant first = part.get(0);
            char key = Step.keyOf(choices.size());
            choices.add(
                    part.size() == 1
                            ? new Step.Choice<>(key, first.shown(), () -> next.apply(first))
                            : new Step.Choice<>(
                                    key,
                                    Text.join(
                                            " – ",
                                            List.of(
                                                    first.shown(),
                                                    part.get(part.size() - 1).shown())),
                                    () -> pick(question, part, next)));
        }
        return new Step.Menu<>(question, inRows(choices, Math.max(2, (choices.size() + PER_ROW - 1) / PER_ROW)));
    }

    public static <T> List<List<T>> inRows(List<T> items, int length) {
        return IntStream.iterate(0, first -> first < items.size(), first -> first + length)
                .mapToObj(first -> items.subList(first, Math.min(items.size(), first + length)))
                .toList();
    }
}
