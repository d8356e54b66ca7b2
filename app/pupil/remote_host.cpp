#include "app/pupil/remote_host.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QThread>
#include <QTimer>
#include <atomic>
#include <future>
#include <map>

#include "engine/core/problem.h"
#include "protocols/sitting/screen_json.h"

namespace ludus::pupil {
namespace {

// The server holds a watch for ten seconds, and may slow a sign-in for about as long.
constexpr int patience_ms = 20'000;

struct Reply {
  int status = 0;  // 0 if nothing answered, and then the body says why
  QByteArray body;

  QJsonObject json() const { return QJsonDocument::fromJson(body).object(); }
};

QUrl base_url(const std::string& address) {
  const QString text = QString::fromStdString(address).trimmed();
  QUrl url(text.contains("://") ? text : "http://" + text, QUrl::StrictMode);
  if (!url.isValid() || url.host().isEmpty() || !url.scheme().startsWith("http"))
    fail(msg("{address} is not a server's address. Give the one that the teacher's screen shows.",
             in_quotes(address)));
  if (!url.path().endsWith('/')) url.setPath(url.path() + '/');
  return url;
}

// Qt's network needs an event loop, which the lesson's worker has not, so it gets its own thread.
class RemoteHost final : public Host {
 public:
  explicit RemoteHost(const std::string& address) : base_(base_url(address)) {
    // The server is on the school's own network, which a school's proxy may not reach.
    network_->setProxy(QNetworkProxy::NoProxy);
    network_->moveToThread(&thread_);
    QObject::connect(&thread_, &QThread::finished, network_, &QObject::deleteLater);
    thread_.start();
  }

  ~RemoteHost() override {
    thread_.quit();
    thread_.wait();
  }

  void read_lesson() {
    const Reply reply = ask("lesson");
    const QJsonObject lesson = reply.json();
    if (!lesson.contains("phrases")) {
      fail(
          msg("no Ludus lesson answers at {address}: {reason}. Check the address, and that the "
              "lesson has started.",
              base_.toString().toStdString(),
              reply.status == 0 ? Message(reply.body.toStdString()) : msg("something else does")));
    }
    title_ = lesson["title"].toString().toStdString();
    for (std::size_t i = 0; i < Phrases::keys().size(); ++i) {
      const QJsonValue text =
          lesson["phrases"][QString::fromStdString(std::string(Phrases::keys()[i]))];
      if (text.isString()) phrases_.texts[i] = text.toString().toStdString();
    }
  }

  std::string lesson_title() const override { return title_; }
  const Phrases& phrases() const override { return phrases_; }
  bool is_paused() const override { return is_paused_; }
  bool is_aside() const override { return is_aside_; }
  void on_notice(std::function<void()> noticed) override { noticed_ = std::move(noticed); }

  Screen sign_in(const std::string& code) override {
    code_ = QString::fromStdString(code);
    return take_view(fresh_token());
  }

  Screen submit(const Input& input) override {
    QJsonObject body = QJsonDocument::fromJson(QByteArray::fromStdString(to_json(input))).object();
    body["tag"] = tag_;
    return take_view(signed_in_call("input", body));
  }

  Screen advance(int screen_id) override {
    return take_view(signed_in_call("advance", QJsonObject{{"screen", screen_id}}));
  }

  std::optional<Screen> look() override {
    const QString tag_before = tag_;
    try {
      Screen screen = take_view(signed_in_call("screen", std::nullopt));
      return tag_ == tag_before ? std::nullopt : std::optional(std::move(screen));
    } catch (const Refusal& refusal) {
      // After a restart, a class code is no longer good, nor the card of one who has finished.
      if (has_sitting_) throw;
      is_aside_ = false;
      return Screen{.kind = Screen::Kind::finished,
                    .title = phrases_(Phrase::sign_in_again_title),
                    .paragraphs = {refusal.what()},
                    .asks_code = true};
    }
  }

  // The next pupil need not wait for the network.
  void sign_out() override {
    on_network([this, token = std::exchange(token_, {})] {
      watched_ = {};
      send("sign-out", token, QJsonObject(), [](const Reply&) {});
    });
    is_paused_ = false;
  }

 private:
  using Body = std::optional<QJsonObject>;

  void on_network(std::function<void()> work) {
    QMetaObject::invokeMethod(network_, std::move(work), Qt::QueuedConnection);
  }

  // On the network's thread.
  void send(const QString& route, const QString& token, const Body& body,
            std::function<void(const Reply&)> then) {
    QNetworkRequest request(base_.resolved("v1/" + route));
    request.setRawHeader("Authorization", "Bearer " + token.toUtf8());
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    request.setTransferTimeout(patience_ms);
    QNetworkReply* reply =
        body ? network_->post(request, QJsonDocument(*body).toJson(QJsonDocument::Compact))
             : network_->get(request);
    QObject::connect(reply, &QNetworkReply::finished, network_, [reply, then = std::move(then)] {
      const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
      const bool is_whole = status >= 400 || reply->error() == QNetworkReply::NoError;
      then(is_whole ? Reply{status, reply->readAll()} : Reply{0, reply->errorString().toUtf8()});
      reply->deleteLater();
    });
  }

  // On the network's thread. It ends with the first news, and the look that follows starts the
  // next.
  void watch(const QString& token, const QString& seen, bool is_done) {
    if (std::exchange(watched_, token + seen) == token + seen) return;
    send("watch?seen=" + seen, token, std::nullopt, [=, this](const Reply& reply) {
      if (watched_ != token + seen) return;
      // One who has finished has no need of the network, so is not told that it has gone.
      if (is_done && reply.status != 200) {
        return QTimer::singleShot(2000, network_, [=, this] {
          if (watched_ != token + seen) return;
          watched_ = {};
          watch(token, seen, true);
        });
      }
      watched_ = {};
      if (reply.json()["notice"] == seen) return watch(token, seen, is_done);
      // The pause keeps a fault that only watches meet from becoming a flood of looks.
      if (noticed_) QTimer::singleShot(reply.status == 200 ? 0 : 500, network_, noticed_);
    });
  }

  Reply ask(const QString& route, const Body& body = std::nullopt) {
    // Shared, since this call may return while the other thread is still inside set_value.
    const auto promise = std::make_shared<std::promise<Reply>>();
    std::future<Reply> reply = promise->get_future();
    on_network([=, this, token = token_] {
      send(route, token, body, [promise](const Reply& got) { promise->set_value(got); });
    });
    return reply.get();
  }

  Reply checked(Reply reply) const {
    const QJsonObject json = reply.json();
    // A Wi-Fi log-in page or a proxy's apology is not JSON, and so counts as no answer.
    if (json.isEmpty() || reply.status == 429 || reply.status == 503)
      throw Offline(phrases_(Phrase::offline));
    if (reply.status == 200) return reply;
    const std::string cause = json["error"].toString().toStdString();
    if (reply.status < 500) throw Refusal(cause);
    throw Error(cause);
  }

  Reply fresh_token() {
    const Reply reply = ask("sign-in", QJsonObject{{"code", code_}, {"device", "desktop"}});
    if (reply.status == 429) throw Refusal(phrases_(Phrase::wait_to_sign_in, {"10"}));
    token_ = checked(reply).json()["token"].toString();
    return reply;
  }

  Reply signed_in_call(const QString& route, const Body& body) {
    const Reply reply = ask(route, body);
    if (reply.status != 401) return checked(reply);
    // The server restarted before it had anything to store. An input keeps its tag.
    fresh_token();
    return checked(ask(route, body));
  }

  std::shared_ptr<const std::string> picture(const std::string& id) {
    if (pictures_.contains(id)) return pictures_[id];
    const Reply reply = ask("pictures/" + QString::fromStdString(id));
    if (reply.status != 200) checked(reply);
    return pictures_[id] = std::make_shared<const std::string>(reply.body.toStdString());
  }

  Screen take_view(const Reply& reply) {
    const QJsonObject view = reply.json();
    Screen screen =
        screen_from_json(QJsonDocument(view["screen"].toObject()).toJson().toStdString(),
                         [this](const std::string& id) { return picture(id); });
    tag_ = view["tag"].toString();
    is_paused_ = view["paused"].toBool();
    is_aside_ = view["aside"].toBool();
    has_sitting_ = screen.can_stop || !screen.sitting.empty();
    if (view.contains("code")) code_ = view["code"].toString();
    // One who has finished may yet be asked to vote.
    const bool is_done = screen.kind == Screen::Kind::finished;
    if (!is_done || screen.share_done == 1) {
      on_network([=, this, token = token_, seen = view["notice"].toString()] {
        watch(token, seen, is_done);
      });
    }
    return screen;
  }

  QUrl base_;
  std::string title_;
  Phrases phrases_;
  std::function<void()> noticed_;
  QString code_;
  QString token_;
  QString tag_;
  bool is_paused_ = false;
  bool is_aside_ = false;
  bool has_sitting_ = false;
  std::map<std::string, std::shared_ptr<const std::string>> pictures_;

  QThread thread_;
  QNetworkAccessManager* network_ = new QNetworkAccessManager;
  QString watched_;  // the token and notice of the watch under way; the network's thread owns it
};

}  // namespace

std::unique_ptr<Host> open_remote_host(const std::string& address) {
  auto host = std::make_unique<RemoteHost>(address);
  host->read_lesson();
  return host;
}

}  // namespace ludus::pupil
