package dev.arbitro.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.arbitro.platform.BotClock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** As much of the Bot API as Arbitro uses, and players who type at it. */
public final class LoopbackTelegram extends Loopback {

    public static final String TOKEN = "42:loopback-telegram-token";
    public static final String SENT = "/send(Message|Photo) ";
    public static final long ADMIN = 99;
    public static final long GROUP = -500;

    private static final String SELF = "{'id':42,'is_bot':true,'first_name':'Arbitro','username':'arbitro_bot'}";

    private final List<ObjectNode> unconfirmed = new ArrayList<>();
    private final Map<Call, Integer> messageIds = Collections.synchronizedMap(new WeakHashMap<>());
    private final AtomicInteger ids = new AtomicInteger(1000);
    private int nextUpdate = 500;
    private volatile String webhook = "";
    private final Map<String, JsonNode> menus = new ConcurrentHashMap<>();
    private volatile Optional<FloodLimits> floodLimits = Optional.empty();
    private volatile Optional<PollConflicts> pollConflicts = Optional.empty();

    public LoopbackTelegram() {
        start();
    }

    public Map<String, String> environment() {
        return Map.of("ARBITRO_TELEGRAM_TOKEN", TOKEN, "ARBITRO_TELEGRAM_API_URL", url());
    }

    /** From now on, sends and edits beyond Telegram's limits get a 429. */
    public void limitFloods(BotClock clock) {
        floodLimits = Optional.of(new FloodLimits(clock));
    }

    /** From now on, a poll waits as long as it asks, unless another poll ends it. No update is delivered. */
    public void letPollsConflict(BotClock clock) {
        pollConflicts = Optional.of(new PollConflicts(clock));
    }

    /** The forced replies that were sent and not deleted, which still open on a user's other devices. */
    public List<Call> standingPrompts() {
        List<Integer> deleted =
                served("/deleteMessage").stream().map(this::idOf).toList();
        return served("force_reply").stream()
                .filter(prompt -> !deleted.contains(idOf(prompt)))
                .toList();
    }

    /** A message not yet sent. The chat is private if its id is the user's. */
    public ObjectNode message(long chat, long user, String text) {
        ObjectNode message =
                json("{'message_id':" + ids.incrementAndGet() + ",'date':1}").put("text", text);
        message.set("from", user(user));
        message.putObject("chat").put("id", chat).put("type", chat > 0 ? "private" : "supergroup");
        return message;
    }

    public static ObjectNode user(long id) {
        return json("{'is_bot':false,'first_name':'Anna','language_code':'en'}").put("id", id);
    }

    /** The bot's message, as an update would quote it. */
    public ObjectNode shown(Call sent) {
        ObjectNode message =
                message(Long.parseLong(sent.at("/chat_id")), 42, "").put("message_id", idOf(sent));
        message.remove("text");
        if (sent.hasPicture()) {
            message.putArray("photo").add(json("{'file_id':'f','file_unique_id':'f','width':1,'height':1}"));
        }
        if (sent.body().at("/reply_markup/inline_keyboard").isArray()) {
            message.set("reply_markup", sent.body().get("reply_markup"));
        }
        return message.put(sent.hasPicture() ? "caption" : "text", textOf(sent));
    }

    public int idOf(Call sent) {
        return sent.body().has("message_id") ? sent.body().get("message_id").asInt() : messageIds.get(sent);
    }

    public static String htmlOf(Call sent) {
        return sent.at("/text") + sent.at("/caption") + sent.at("/media/caption");
    }

    public static String textOf(Call sent) {
        return plain(htmlOf(sent));
    }

    public static String plain(String html) {
        return html.replaceAll("</?(b|code)>", "")
                .replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&amp;", "&");
    }

    /** Sends the message, and returns the bot's first reply to it. */
    public Call say(ObjectNode message) {
        push("message", message);
        return replyTo(message);
    }

    public Call say(long user, String text) {
        return say(message(user, user, text));
    }

    public Call replyTo(ObjectNode message) {
        return await(SENT + ".*\"message_id\":" + message.get("message_id") + "\\b");
    }

    /** Presses the button that makes this change, and returns the answer to the query. */
    public Call press(Call sent, String change, long user) {
        String data = sent.body().findValuesAsText("callback_data").stream()
                .filter(candidate -> candidate.endsWith("|" + change))
                .findAny()
                .orElseThrow();
        return press(shown(sent), data, user);
    }

    public Call press(ObjectNode message, String data, long user) {
        return query(
                "callback_query",
                json("{'chat_instance':'1'}").put("data", data).set("message", message),
                user);
    }

    /** Presses the button with this label, and returns the answer to the query. */
    public Call tap(Call sent, String label, long user) {
        JsonNode button = sent.body().findParents("callback_data").stream()
                .filter(candidate -> candidate.get("text").asText().equals(label))
                .findAny()
                .orElseThrow(() ->
                        new AssertionError("no " + label + " in " + sent.body().get("reply_markup")));
        return press(shown(sent), button.get("callback_data").asText(), user);
    }

    public Call inline(String text) {
        return query("inline_query", json("{'offset':''}").put("query", text), 1);
    }

    private Call query(String kind, ObjectNode query, long user) {
        String id = "query" + ids.incrementAndGet();
        push(kind, query.put("id", id).set("from", user(user)));
        return await("/answer.*\"" + id + "\"");
    }

    public synchronized ObjectNode update(String kind, JsonNode body) {
        return JSON.createObjectNode().put("update_id", nextUpdate++).set(kind, body);
    }

    public synchronized ObjectNode push(String kind, JsonNode body) {
        return deliver(update(kind, body));
    }

    public synchronized ObjectNode deliver(ObjectNode update) {
        unconfirmed.add(update);
        notifyAll();
        return update;
    }

    public synchronized int unconfirmed() {
        return unconfirmed.size();
    }

    @Override
    protected Answer serve(Call call) throws InterruptedException {
        if (!call.route().contains("/bot" + TOKEN + "/")) {
            return new Answer(401, errorBody(401));
        }
        if (textOf(call).length() > (call.hasPicture() ? 1024 : 4096)) {
            return new Answer(400, errorBody(400));
        }
        String method = call.route().replaceAll(".*/", "").toLowerCase(Locale.ROOT);
        if (method.matches("send.*|edit.*")
                && floodLimits.isPresent()
                && !floodLimits.get().admit(call.body().get("chat_id").asLong())) {
            return new Answer(429, errorBody(429));
        }
        if (method.equals("getupdates") && pollConflicts.isPresent()) {
            return pollConflicts
                            .get()
                            .endsInConflict(call.body().path("timeout").asInt())
                    ? new Answer(409, errorBody(409))
                    : new Answer(200, json("{'ok':true,'result':[]}").toString());
        }
        // Telegram promises this only to a bot that is an admin.
        if (method.equals("getchatmember")) {
            return new Answer(400, errorBody(400));
        }
        JsonNode result = switch (method) {
            case "getme" -> json(SELF);
            case "getupdates" -> poll(call.body());
            case "getchatadministrators" ->
                JSON.createArrayNode().add(json("{'status':'creator'}").set("user", user(ADMIN)));
            case "getmycommands" -> menus.getOrDefault(menuOf(call), JSON.createArrayNode());
            case "setmycommands" -> {
                menus.put(menuOf(call), call.body().get("commands"));
                yield BooleanNode.TRUE;
            }
            case "deletemycommands" -> {
                menus.remove(menuOf(call));
                yield BooleanNode.TRUE;
            }
            case "sendmessage", "sendphoto", "senddocument" -> {
                messageIds.put(call, ids.incrementAndGet());
                yield shown(call);
            }
            case "editmessagetext", "editmessagemedia" -> shown(call);
            case "setwebhook" -> {
                webhook = call.at("/url");
                yield BooleanNode.TRUE;
            }
            case "getwebhookinfo" -> json("{'pending_update_count':0}").put("url", webhook);
            default -> BooleanNode.TRUE;
        };
        return new Answer(200, json("{'ok':true}").set("result", result).toString());
    }

    private synchronized JsonNode poll(JsonNode request) throws InterruptedException {
        unconfirmed.removeIf(update ->
                update.get("update_id").asInt() < request.path("offset").asInt());
        // Held only briefly, so that a test's fault soon meets the next poll.
        for (int waits = request.path("timeout").asInt() > 0 ? 1 : 0; waits > 0 && unconfirmed.isEmpty(); waits--) {
            wait(200);
        }
        return JSON.createArrayNode().addAll(unconfirmed.subList(0, Math.min(100, unconfirmed.size())));
    }

    @Override
    protected String errorBody(int status) {
        ObjectNode error = json("{'ok':false,'description':'Refused'}").put("error_code", status);
        return (status == 429 ? error.set("parameters", json("{'retry_after':1}")) : error).toString();
    }

    private static String menuOf(Call call) {
        return call.at("/scope/chat_id") + " " + call.at("/language_code");
    }
}
