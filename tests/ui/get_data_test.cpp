#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QNetworkProxy>
#include <QPushButton>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>

#include <csignal>
#include <fmt/format.h>
#include <sys/resource.h>

#include "core/matrix/matrix_export.h"
#include "core/matrix/matrix_library.h"
#include "tests/support/alignment_texts.h"
#include "tests/support/data.h"
#include "tests/ui/support/screenshot.h"
#include "tests/ui/support/test_window.h"
#include "ui/shell/get_data_dialog.h"
#include "ui/state/downloads.h"
#include "ui/widgets/table_view.h"

using namespace logodds;
using namespace logodds::test;

namespace {

const std::string kLibraryText = ">a a.1.1.1\nMKWVTFISLL\n>b a.1.1.1\nMKWVTFLSLL\n";

std::string answer(const std::string& body, size_t length = 0, const char* status = "200 OK") {
  return fmt::format("HTTP/1.1 {}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{}", status,
                     length > 0 ? length : body.size(), body);
}

std::string redirect(const std::string& place) {
  return fmt::format(
      "HTTP/1.1 302 Found\r\nConnection: close\r\nLocation: {}\r\nContent-Length: 5\r\n\r\nmoved", place);
}

/// Sends the bytes given for each path, on loopback.
class LoopbackServer : public QTcpServer {
 public:
  std::map<std::string, std::string> answers;
  bool hangsUp = true;
  int requests = 0;

  LoopbackServer() {
    listen(QHostAddress::LocalHost);
    connect(this, &QTcpServer::newConnection, this, [this] {
      QTcpSocket* socket = nextPendingConnection();
      connect(socket, &QTcpSocket::readyRead, this, [this, socket] {
        if (!socket->peek(socket->bytesAvailable()).endsWith("\r\n\r\n")) return;
        ++requests;
        socket->write(QByteArray::fromStdString(answers[socket->readAll().split(' ').at(1).toStdString()]));
        if (hangsUp) socket->disconnectFromHost();
      });
    });
  }

  [[nodiscard]] RemoteFile file(const Path& path, const std::string& checksum = {}) const {
    return {fmt::format("http://127.0.0.1:{}/{}", serverPort(), path.filename().string()), path, checksum};
  }
  [[nodiscard]] DataSet library(const Path& path = "test/library.fa",
                                const std::string& checksum = {}) const {
    return {.id = "test",
            .title = Message::literal("Test library"),
            .bytes = 100'000,
            .files = {file(path, checksum)}};
  }
};

size_t filesInDataFolder() {
  size_t count = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(dataFolder()))
    count += entry.is_regular_file() ? 1 : 0;
  return count;
}

/// Empty if the download succeeds.
std::string failureOf(const DataSet& set) {
  Workspace workspace;
  std::optional<QString> outcome;
  downloadDataSet(
      workspace, &workspace, set, [&] { outcome = QString(); },
      [&](const QString& error) { outcome = error; });
  return QTest::qWaitFor([&] { return outcome.has_value(); }, 60'000) ? outcome->toStdString() : "no end";
}

}  // namespace

class GetDataTest : public QObject {
  Q_OBJECT

  std::optional<Scratch> home_;
  QList<QUrl> opened_;

 public slots:
  void browse(const QUrl& address) { opened_ << address; }

 private slots:
  void init() {
    opened_.clear();
    for (const char* scheme : {"http", "https"}) QDesktopServices::setUrlHandler(scheme, this, "browse");
    qputenv("XDG_DATA_HOME", home_.emplace().path().c_str());
    std::filesystem::create_directories(dataFolder());
  }

  void aBadAnswerLeavesNoFile_data() {
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QByteArray>("cause");
    const auto row = [](const char* name, const std::string& bytes, const char* cause) {
      QTest::newRow(name) << QByteArray::fromStdString(bytes) << QByteArray(cause);
    };
    const std::string packed = gzipped(kLibraryText);
    row("not found", answer(kLibraryText, 0, "404 Not Found"), "the server answered with status 404");
    row("a part only", answer(kLibraryText, 0, "206 Partial Content"), "the server answered with status 206");
    row("error page", answer("<html>Sorry</html>"), "/library.fa: this is an HTML page");
    row("other text", answer("Rate limit exceeded."), "starts none of the formats");
    row("nothing", answer(""), "the file is empty");
    row("redirect to a page", redirect("/login"), "this is an HTML page");
    row("endless redirect", redirect("/library.fa"), "the download failed");
    row("cut connection", answer(kLibraryText, 5000), "the download failed");
    row("cut between chunks", "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n6\r\n>a\nMK\n\r\n",
        "the download failed");
    row("no length", "HTTP/1.0 200 OK\r\n\r\n" + kLibraryText, "did not state the file's length");
    row("cut gzip", answer(packed.substr(0, packed.size() - 5)), "the gzip file is cut off");
    row("far too much", answer(std::string(2'100'000, 'M')), "far more than this data should be");
  }

  void aBadAnswerLeavesNoFile() {
    QFETCH(QByteArray, bytes);
    QFETCH(QByteArray, cause);
    LoopbackServer server;
    server.answers = {{"/library.fa", bytes.toStdString()}, {"/login", answer("<!DOCTYPE html>Log in")}};
    const std::string failure = failureOf(server.library());
    VERIFY_CONTAINS(failure, cause.toStdString());
    QCOMPARE(filesInDataFolder(), 0);
  }

  void aRedirectIsFollowedAndGzipIsKept() {
    LoopbackServer server;
    server.answers = {{"/library.gz", redirect("/mirror")}, {"/mirror", answer(gzipped(kLibraryText))}};
    QCOMPARE(failureOf(server.library("library.gz")), "");
    QCOMPARE(readFile(dataFolder() / "library.gz"), gzipped(kLibraryText));
    QCOMPARE(filesInDataFolder(), 1);
  }

  void aFullDiskLeavesNoFile() {
    LoopbackServer server;
    server.answers["/library.fa"] = answer(">a\n" + std::string(90'000, 'M'));
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{50'000, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const std::string failure = failureOf(server.library());
    setrlimit(RLIMIT_FSIZE, &usual);
    VERIFY_CONTAINS(failure, "cannot be written");
    QCOMPARE(filesInDataFolder(), 0);
  }

  void aSeriesResumesAndThenWorksByName() {
    LoopbackServer server;
    const std::string text = matrixText({.letters = loadMatrix("PAM120").letters,
                                         .scores = loadMatrix("PAM120").scores,
                                         .scale = 3,
                                         .entropy = 0.3},
                                        "csv");
    const DataSet series{.title = Message::literal("Series"),
                         .kind = DataKind::Matrices,
                         .bytes = 10'000,
                         .files = {server.file("matrices/PFASUM31.mat", checksumOfBytes(text)),
                                   server.file("matrices/PFASUM43.mat", checksumOfBytes(text))}};
    server.answers = {{"/PFASUM31.mat", answer(text)}, {"/PFASUM43.mat", answer(text + " ")}};
    const std::string failure = failureOf(series);
    VERIFY_CONTAINS(failure, "its checksum differs");
    QVERIFY(!series.isDownloaded() && !isMatrixName("PFASUM43"));
    server.answers["/PFASUM43.mat"] = answer(text);
    QCOMPARE(failureOf(series), "");
    QCOMPARE(server.requests, 3);
    QVERIFY(series.isDownloaded());
    QVERIFY((downloadedMatrixNames() == std::vector<std::string>{"PFASUM31", "PFASUM43"}));
    QCOMPARE(loadMatrix("pfasum43").name, "PFASUM43");
  }

  void theDialogStopsRetriesAndAdds() {
    LoopbackServer server;
    TestWindow window;
    GetDataDialog dialog(window.workspace, {server.library()}, &window.window());
    dialog.show();
    auto& download = child<QPushButton>(dialog, "download");
    const auto state = [&] { return child<TableView>(dialog).table().text(0, 3); };
    QTest::keyClick(&child<QLineEdit>(dialog, "filter"), Qt::Key_Return);
    window.settle();
    QCOMPARE(server.requests, 0);

    server.hangsUp = false;
    server.answers["/library.fa"] = answer(kLibraryText, 100);
    click(download);
    QTRY_COMPARE_WITH_TIMEOUT(server.requests, 1, 60'000);
    QCOMPARE(state(), "Downloading");
    click(child<QPushButton>(dialog, "stop"));
    window.settle();
    QCOMPARE(state(), "");
    QCOMPARE(filesInDataFolder(), 0);

    server.hangsUp = true;
    click(download);
    window.settle();
    QCOMPARE(state(), "Failed");
    QCOMPARE(download.text(), "&Retry");
    QVERIFY(child<QLabel>(dialog, "failure").text().contains("the download failed"));
    screenshot(dialog, "get-data-failed");

    server.answers["/library.fa"] = answer(kLibraryText);
    click(download);
    window.settle();
    QCOMPARE(state(), "Downloaded");
    click(child<QPushButton>(dialog, "add"));
    window.settle();
    QCOMPARE(window.study().libraries.size(), 1);
    QCOMPARE(window.errors(), "");
  }

  void theBrowserGetsPastABotCheck() {
    const std::string page = "<!doctype html><title>Are you a person?</title>";
    LoopbackServer server;
    server.answers["/library.fa"] = answer(page);
    TestWindow window;
    GetDataDialog dialog(window.workspace, {server.library()}, &window.window());
    dialog.show();
    auto& open = child<QPushButton>(dialog, "openInBrowser");
    QVERIFY(!open.isVisible());
    click(child<QPushButton>(dialog, "download"));
    window.settle();
    QVERIFY(open.isVisible() && opened_.isEmpty());
    click(open);
    QCOMPARE(opened_, {QUrl(server.library().files[0].address.c_str())});

    const Scratch saved;
    const auto take = [&](const Path& file) {
      answerFileDialog(file);
      click(child<QPushButton>(dialog, "useSavedFile"));
      window.settle();
    };
    take(saved.write("page.html", page));
    VERIFY_CONTAINS(child<QLabel>(dialog, "failure").text().toStdString(), "page.html: this is an HTML page");
    QCOMPARE(filesInDataFolder(), 0);
    take(saved.write("subsets.txt", kLibraryText));
    QCOMPARE(readFile(server.library().localPath()), kLibraryText);
    QCOMPARE(readFile(saved.path("subsets.txt")), kLibraryText);
    QVERIFY(!open.isVisible() && child<QPushButton>(dialog, "add").isEnabled());
  }

  void aReadyStudyGoesOnWithTheSavedFile() {
    // A file in the place of its folder fails the download before anything is sent. The proxy proves it.
    LoopbackServer proxy;
    QNetworkProxy::setApplicationProxy({QNetworkProxy::HttpProxy, "127.0.0.1", proxy.serverPort()});
    const Path obstacle = findDataSet("astral20-2.06")->localPath().parent_path();
    writeFile(obstacle, "");
    const Scratch saved;
    TestWindow window;
    onNextDialog([&](QDialog& dialog) {
      auto& needs = child<TableView>(dialog, "needs");
      for (int row = 0; row < std::ssize(needs.table().rows); ++row)
        if (needs.table().text(row, 0) == "ASTRAL20 2.06") needs.setCurrentRow(row);
      click(child<QPushButton>(dialog, "download"));
      window.settle();
      screenshot(dialog, "paper-download-failed");
      click(child<QPushButton>(dialog, "openInBrowser"));
      std::filesystem::remove(obstacle);
      answerFileDialog(saved.write("subsets.txt", kLibraryText));
      click(child<QPushButton>(dialog, "useSavedFile"));
      window.settle();
      emit child<QDialogButtonBox>(dialog).accepted();
    });
    window.trigger("newKeulStudy");
    QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy);
    QCOMPARE(proxy.requests, 0);
    QCOMPARE(opened_.size(), 1);
    QVERIFY(opened_[0].query().startsWith("ver=2.06&") && opened_[0].query().endsWith("&cut=20"));
    QCOMPARE(window.study().libraries.size(), 1);
    QCOMPARE(window.study().libraries[0].name, "ASTRAL20 2.06");
  }

  void aDownloadPassesLongJobsAndOutlastsTheStudy() {
    LoopbackServer server;
    server.answers["/library.fa"] = answer(kLibraryText);
    TestWindow window;
    const auto search = window.workspace.jobs.run(
        this, "Search", Lane::Long,
        [](Progress& progress) {
          for (;; QTest::qSleep(2)) progress.check();
        },
        [] {});
    QTRY_COMPARE(search->state(), Job::State::Running);
    const auto first = downloadDataSet(window.workspace, this, server.library("a/library.fa"), [] {});
    QTRY_COMPARE_WITH_TIMEOUT(first->state(), Job::State::Done, 60'000);
    QCOMPARE(search->state(), Job::State::Running);

    const auto second = downloadDataSet(window.workspace, this, server.library("b/library.fa"), [] {});
    window.trigger("newStudy");
    QCOMPARE(search->state(), Job::State::Cancelled);
    QCOMPARE(second->state(), Job::State::Done);
  }

  void theMenuShowsTheCatalogue() {
    TestWindow window;
    QString details;
    onNextDialog([&](QDialog& dialog) {
      screenshot(dialog, "get-data");
      child<QLineEdit>(dialog, "filter").setText("ASTRAL40 2.06");
      details = child<QLabel>(dialog, "details").text();
      dialog.reject();
    });
    window.trigger("getData");
    QVERIFY2(details.contains("40% identical") && details.contains("Chandonia"), qPrintable(details));
    QCOMPARE(filesInDataFolder(), 0);
  }
};

QTEST_MAIN(GetDataTest)
#include "get_data_test.moc"
