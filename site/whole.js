// The single file's first script. It has its own words, since a copy may be cut short before any others.
document.addEventListener("DOMContentLoaded", function () {
  if (document.getElementById("end")) return;
  document.body.innerHTML =
    '<div role="alert" style="margin: auto; padding: 2rem; font: 1.3rem/2 sans-serif; text-align: center">' +
    "<p>This copy of Parlour is cut short. Please download it again.</p>" +
    '<p lang="ar" dir="rtl">هذه النسخة من Parlour مبتورة. نزّلها مرة أخرى.</p>' +
    '<p lang="fa" dir="rtl">این نسخهٔ Parlour ناقص است. آن را دوباره بارگیری کنید.</p></div>';
});
