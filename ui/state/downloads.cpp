#include "ui/state/downloads.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

#include "core/base/error.h"
#include "core/formats/incoming_file.h"
#include "ui/state/text.h"

namespace logodds {
namespace {

constexpr int kSilenceMilliseconds = 60'000, kPollMilliseconds = 50;

QString downloadTitle(const DataSet& set) {
  return QCoreApplication::translate("Downloads", "Downloading %1").arg(toQt(set.title));
}

/// Whether a lost connection would show. Otherwise the server ends the file by closing it.
bool announcesItsEnd(const QNetworkReply& reply) {
  return reply.hasRawHeader("Content-Length") || reply.rawHeader("Transfer-Encoding").contains("chunked") ||
         reply.attribute(QNetworkRequest::Http2WasUsedAttribute).toBool();
}

void fetch(QNetworkAccessManager& network, const DataSet& set, const RemoteFile& file, Progress& progress) {
  const Message stage = Message::tr("Downloading %1").with(file.path.filename().string());
  progress.begin(stage, 1);
  IncomingFile incoming(set, file);
  QNetworkRequest request(QUrl(toQt(file.address)));
  request.setTransferTimeout(kSilenceMilliseconds);
  request.setRawHeader("Accept-Encoding", "identity");  // or Qt would unpack a gzip file
  request.setHeader(QNetworkRequest::UserAgentHeader, "LogOdds/" LOGODDS_VERSION);
  const std::unique_ptr<QNetworkReply> reply(network.get(request));
  reply->setReadBufferSize(4 << 20);

  // The loop only waits. The work is done between its runs, where exceptions are safe.
  QEventLoop loop;
  QTimer poll;
  poll.start(kPollMilliseconds);
  QObject::connect(&poll, &QTimer::timeout, &loop, &QEventLoop::quit);
  QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
  QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
  const auto status = [&] { return reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(); };
  do {
    if (reply->bytesAvailable() == 0) loop.exec();
    progress.check();
    const QByteArray bytes = reply->isOpen() ? reply->readAll() : QByteArray();
    if (status() >= 400) break;
    if (status() != 200) continue;
    incoming.write({bytes.constData(), static_cast<size_t>(bytes.size())});
    const double length = reply->header(QNetworkRequest::ContentLengthHeader).toDouble();
    progress.advance(static_cast<double>(bytes.size()) /
                     (length > 0 ? length : static_cast<double>(set.bytes)));
  } while (!reply->isFinished() || reply->bytesAvailable() > 0);

  if (status() < 400 && reply->error() != QNetworkReply::NoError)
    throw Error(file.address, 0,
                Message::tr("the download failed (%1)").with(reply->errorString().toStdString()));
  if (status() != 200)
    throw Error(file.address, 0, Message::tr("the server answered with status %1").with(status()));
  incoming.accept(announcesItsEnd(*reply), progress);
}

}  // namespace

void download(const DataSet& set, Progress& progress) {
  QNetworkAccessManager network;
  progress.begin(Message::tr("Downloading %1").with(set.title), static_cast<double>(set.files.size()));
  for (const RemoteFile& file : set.files) {
    Progress step(progress, 1);
    if (!file.isDownloaded()) fetch(network, set, file, step);
  }
}

JobBridge::JobPointer downloadDataSet(Workspace& workspace, QObject* receiver, const DataSet& set,
                                      std::function<void()> done, const JobBridge::OnFailure& failed) {
  return workspace.jobs.run(
      receiver, downloadTitle(set), Lane::Download, [set](Progress& progress) { download(set, progress); },
      std::move(done), failed);
}

JobBridge::JobPointer downloadInProgress(const Workspace& workspace, const DataSet& set) {
  const std::string title = downloadTitle(set).toStdString();
  for (const JobBridge::JobPointer& job : workspace.jobs.open())
    if (job->title().text() == title) return job;
  return nullptr;
}

}  // namespace logodds
