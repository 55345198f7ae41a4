package dev.arbitro.testing;

import dev.arbitro.core.Command;
import dev.arbitro.core.CommonError;
import dev.arbitro.core.Game;
import dev.arbitro.core.Json;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Usage;
import dev.arbitro.core.Workload;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Text;
import dev.arbitro.picture.Canvas;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A game whose commands go wrong in the ways that a real one might. */
public final class FaultyGame {

    private static final Bundle WORDS = Bundle.of(FaultyGame.class, "faulty");

    private final CompletableFuture<Void> released = new CompletableFuture<>();

    /** Lets {@code /slow}, {@code /heavy} and {@code /endless} finish. */
    public void release() {
        released.complete(null);
    }

    public Game game() {
        return Game.of(
                "faulty",
                WORDS,
                command("slow", this::slowly),
                command("heavy", this::slowly, Usage.Trait.HEAVY),
                command("endless", text -> endless()),
                command("bug", text -> {
                    throw new IllegalStateException("planted");
                }),
                command(
                        "smudge",
                        text -> ruling(Reply.titled(Text.of("Smudged")).picture(Text.of("alt"), language -> {
                            throw new IllegalStateException("planted");
                        }))),
                command("essay", FaultyGame::essay));
    }

    private Outcome slowly(String text) {
        released.join();
        return text.equals("refuse")
                ? Refusal.of(CommonError.BAD_OPTION, 0, Text.of("Refused at last."))
                : ruling(Reply.titled(Text.of("At last")));
    }

    /** Like wide ranges, it is ruled on at once, and its reply is slow work. */
    private Outcome endless() {
        return new Ruling() {
            @Override
            public Workload workload() {
                return Workload.SLOW;
            }

            @Override
            public Reply reply() {
                return slowly("").reply();
            }

            @Override
            public void writeFields(Json json) {}
        };
    }

    /** So many numbered lines of 50 characters, with a picture. */
    private static Outcome essay(String lines) {
        return ruling(Reply.titled(Text.of("The ruling"))
                .paragraph(IntStream.range(0, Integer.parseInt(lines))
                        .mapToObj(line -> Text.of("line %045d".formatted(line)))
                        .toList())
                .picture(Text.of("Bare felt"), language -> new Canvas(100).png()));
    }

    private static Ruling ruling(Reply.Builder reply) {
        return new Ruling() {
            @Override
            public Reply reply() {
                return reply.build();
            }

            @Override
            public void writeFields(Json json) {
                json.field("half", "written");
                throw new IllegalStateException("planted");
            }
        };
    }

    private static Command command(String name, Function<String, Outcome> rule, Usage.Trait... traits) {
        return new Command() {
            @Override
            public Usage usage() {
                return Usage.of(name, "text", WORDS, List.of("1"), traits);
            }

            @Override
            public Outcome rule(Input input, Request request) {
                return rule.apply(input.text());
            }
        };
    }
}
